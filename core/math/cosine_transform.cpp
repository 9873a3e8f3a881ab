#include "core/math/image_transforms.h"

#include <fftw3.h>

#include <map>
#include <memory>
#include <mutex>
#include <numbers>

namespace hillock {
namespace {

/// The cosine transform of columns by way of a Fourier transform (Makhoul, 1980). Two columns go through at
/// once, as real and imaginary parts. FFTW's own cosine transform is slower: it uses no vector instructions.
class ColumnCosines {
public:
    ColumnCosines(int n, int direction)
        : m_n(n),
          m_samples(fftw_alloc_complex(n), fftw_free),
          m_waves(fftw_alloc_complex(n), fftw_free),
          m_plan(plan(direction)) {
        const Eigen::ArrayXd angles = Eigen::ArrayXd::LinSpaced(n, 0, n - 1) * std::numbers::pi / (2 * n);
        m_cos = angles.cos() / std::sqrt(2.0 * n);
        m_sin = angles.sin() / std::sqrt(2.0 * n);
    }

    void analyse(double* a, double* b) const {
        const int n = m_n;
        fftw_complex* samples = m_samples.get();
        const fftw_complex* waves = m_waves.get();
        // Even samples go first, and then the odd ones backwards.
        for (int i = 0; i < n / 2; ++i) {
            set(samples[i], a[2 * i], b[2 * i]);
            set(samples[n - 1 - i], a[2 * i + 1], b[2 * i + 1]);
        }
        fftw_execute_dft(m_plan, m_samples.get(), m_waves.get());
        a[0] = waves[0][0] / std::sqrt(n);
        b[0] = waves[0][1] / std::sqrt(n);
        // Waves k and n − k, turned by a quarter of a sample, give cosines k and n − k.
        for (int k = 1; k <= n / 2; ++k) {
            const double realSum = waves[k][0] + waves[n - k][0];
            const double realStep = waves[k][0] - waves[n - k][0];
            const double imagSum = waves[k][1] + waves[n - k][1];
            const double imagStep = waves[k][1] - waves[n - k][1];
            const double c = m_cos[k];
            const double s = m_sin[k];
            a[k] = c * realSum + s * imagStep;
            b[k] = c * imagSum - s * realStep;
            a[n - k] = s * realSum - c * imagStep;
            b[n - k] = s * imagSum + c * realStep;
        }
    }

    void synthesise(double* a, double* b) const {
        const int n = m_n;
        const fftw_complex* samples = m_samples.get();
        fftw_complex* waves = m_waves.get();
        set(waves[0], a[0] / std::sqrt(n), b[0] / std::sqrt(n));
        for (int k = 1; k <= n / 2; ++k) {
            const double c = m_cos[k];
            const double s = m_sin[k];
            const double realEven = c * a[k] + s * a[n - k];
            const double realOdd = c * b[n - k] - s * b[k];
            const double imagEven = c * b[k] + s * b[n - k];
            const double imagOdd = s * a[k] - c * a[n - k];
            set(waves[k], realEven + realOdd, imagEven + imagOdd);
            set(waves[n - k], realEven - realOdd, imagEven - imagOdd);
        }
        fftw_execute_dft(m_plan, m_waves.get(), m_samples.get());
        for (int i = 0; i < n / 2; ++i) {
            a[2 * i] = samples[i][0];
            b[2 * i] = samples[i][1];
            a[2 * i + 1] = samples[n - 1 - i][0];
            b[2 * i + 1] = samples[n - 1 - i][1];
        }
    }

private:
    using Buffer = std::unique_ptr<fftw_complex, decltype(&fftw_free)>;

    static void set(fftw_complex& z, double real, double imaginary) {
        z[0] = real;
        z[1] = imaginary;
    }

    /// Planning is not thread-safe, though running a plan is. An estimated plan rounds alike on every run.
    fftw_plan plan(int direction) const {
        static std::mutex planning;
        static std::map<std::pair<int, int>, std::shared_ptr<fftw_plan_s>> plans;
        const std::scoped_lock lock(planning);
        auto& known = plans[{m_n, direction}];
        if (!known)
            known.reset(fftw_plan_dft_1d(m_n, m_samples.get(), m_waves.get(), direction, FFTW_ESTIMATE),
                        fftw_destroy_plan);
        return known.get();
    }

    int m_n;
    Buffer m_samples;
    Buffer m_waves;
    fftw_plan m_plan;
    Eigen::ArrayXd m_cos;
    Eigen::ArrayXd m_sin;
};

/// Eigen's transposeInPlace misses the cache on a large matrix, so this swaps small tiles.
void transposeByTiles(Matrix& m) {
    constexpr int tile = 8;
    for (int column = 0; column < m.cols(); column += tile) {
        m.block<tile, tile>(column, column).transposeInPlace();
        for (int row = column + tile; row < m.rows(); row += tile) {
            const Eigen::Matrix<double, tile, tile> below = m.block<tile, tile>(row, column);
            const Eigen::Matrix<double, tile, tile> above = m.block<tile, tile>(column, row);
            m.block<tile, tile>(row, column) = above.transpose();
            m.block<tile, tile>(column, row) = below.transpose();
        }
    }
}

void cosinesOfColumnsAndRows(Matrix& m, int direction) {
    const ColumnCosines cosines(static_cast<int>(m.rows()), direction);
    const auto transform = direction == FFTW_FORWARD ? &ColumnCosines::analyse : &ColumnCosines::synthesise;
    for (int pass = 0; pass < 2; ++pass) {
        for (int column = 0; column < m.cols(); column += 2)
            (cosines.*transform)(m.col(column).data(), m.col(column + 1).data());
        transposeByTiles(m);
    }
}

} // namespace

void cosineTransform(Matrix& picture) {
    cosinesOfColumnsAndRows(picture, FFTW_FORWARD);
}

void inverseCosineTransform(Matrix& spectrum) {
    cosinesOfColumnsAndRows(spectrum, FFTW_BACKWARD);
}

} // namespace hillock
