#include <cstdint>
#include <fstream>
#include <iterator>
#include <span>
#include <vector>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, size_t size);

/// Gives each file to the fuzzer's entry point, which aborts on a fault.
int main(int argc, char** argv) {
    for (const char* path : std::span(argv, argc).subspan(1)) {
        std::ifstream file(path, std::ios::binary);
        const std::vector<std::uint8_t> bytes(std::istreambuf_iterator<char>(file), {});
        if (bytes.empty() || LLVMFuzzerTestOneInput(bytes.data(), bytes.size()) != 0)
            return 1;
    }
    return argc > 1 ? 0 : 1;
}
