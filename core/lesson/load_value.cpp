#include "core/lesson/load_value.h"

#include "core/bad_input.h"
#include "core/files/read_file.h"

#include <QFileInfo>

namespace hillock {

Value loadValue(const Field& field, const QString& path) {
    const QString text = readTextFile(path);
    try {
        return field.read(text);
    } catch (const BadInput& bad) {
        throw BadInput(QFileInfo(path).fileName(), bad.message());
    }
}

} // namespace hillock
