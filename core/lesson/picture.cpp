#include "core/lesson/picture.h"

#include "core/bad_input.h"
#include "core/limits.h"
#include "core/tr.h"

#include <QStringList>
#include <zlib.h>

namespace hillock {
namespace {

using Levels = Eigen::Matrix<quint16, Eigen::Dynamic, Eigen::Dynamic>;

constexpr double whiteLevel = 65535;
constexpr QLatin1String pixelsPrefix("grey16:");

/// Steps between neighbours are small, so they compress better than levels do. High bytes come first.
QByteArray stepsOf(const QList<quint16>& levels) {
    const qsizetype count = levels.size();
    QByteArray bytes(2 * count, 0);
    for (qsizetype i = 0; i < count; ++i) {
        const auto step = static_cast<quint16>(levels[i] - (i > 0 ? levels[i - 1] : 0));
        bytes[i] = static_cast<char>(step >> 8);
        bytes[count + i] = static_cast<char>(step);
    }
    return bytes;
}

QList<quint16> levelsOf(const QByteArray& steps) {
    const qsizetype count = steps.size() / 2;
    QList<quint16> levels(count);
    quint16 level = 0;
    for (qsizetype i = 0; i < count; ++i) {
        level += static_cast<quint8>(steps[i]) << 8 | static_cast<quint8>(steps[count + i]);
        levels[i] = level;
    }
    return levels;
}

/// Empty unless the data hold exactly `size` bytes. qUncompress would grow to whatever size they claim.
QByteArray inflated(const QByteArray& data, qsizetype size) {
    QByteArray bytes(size, 0);
    auto found = static_cast<uLongf>(size);
    const int status = uncompress(reinterpret_cast<Bytef*>(bytes.data()), &found,
                                  reinterpret_cast<const Bytef*>(data.data()), data.size());
    return status == Z_OK && std::cmp_equal(found, size) ? bytes : QByteArray();
}

} // namespace

Picture::Picture(const Matrix& greys) : m_side(static_cast<int>(greys.rows())), m_levels(greys.size()) {
    Eigen::Map<Levels>(m_levels.data(), greys.rows(), greys.cols()) =
        (greys.array().max(0).min(1) * whiteLevel + 0.5).cast<quint16>();
}

Picture Picture::fromText(const QString& text) {
    if (!text.startsWith(pixelsPrefix))
        return Picture(text.toLower());
    Picture photo;
    photo.m_side = text.section(':', 1, 1).toInt();
    if (photo.m_side > 0 && photo.m_side <= limits::pictureSide)
        photo.m_levels = levelsOf(inflated(QByteArray::fromBase64(text.section(':', 2).toLatin1()),
                                           2 * photo.m_side * photo.m_side));
    if (photo.m_levels.isEmpty())
        throw BadInput(Tr::tr("The picture's pixels are damaged or cut short."));
    return photo;
}

QString Picture::text() const {
    if (!isPhoto())
        return m_name;
    constexpr int lengthBytes = 4; // qCompress puts the length in front of a plain zlib stream.
    return pixelsPrefix + QString::number(m_side) + ':' +
           qCompress(stepsOf(m_levels), Z_BEST_SPEED).sliced(lengthBytes).toBase64();
}

Matrix Picture::greys() const {
    return Eigen::Map<const Levels>(m_levels.data(), m_side, m_side).cast<double>() / whiteLevel;
}

} // namespace hillock
