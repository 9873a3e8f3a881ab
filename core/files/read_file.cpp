#include "core/files/read_file.h"

#include "core/bad_input.h"
#include "core/tr.h"

#include <QFile>
#include <QFileInfo>
#include <QTextStream>

namespace hillock {
namespace {

[[noreturn]] void refuseFile(const QString& path, const QString& cause) {
    throw BadInput(Tr::tr("Could not read %1: %2.").arg(path, cause));
}

} // namespace

QByteArray readFile(const QString& path) {
    if (!QFileInfo::exists(path))
        refuseFile(path, Tr::tr("there is no such file"));
    if (QFileInfo(path).isDir())
        refuseFile(path, Tr::tr("it is a folder"));
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        refuseFile(path, file.errorString());
    // A pipe or a device tells no size, so the limit is on what arrives.
    QByteArray bytes = file.read(mostFileBytes + 1);
    if (file.error() != QFile::NoError)
        refuseFile(path, file.errorString());
    if (bytes.size() > mostFileBytes)
        refuseFile(path, Tr::tr("it is over the limit of %1 MB").arg(mostFileMegabytes));
    bytes.squeeze();
    return bytes;
}

QString readTextFile(const QString& path) {
    const QString text = QTextStream(readFile(path)).readAll();
    if (text.contains(QChar::Null)) // As in .xlsx, .mat and .npy files.
        refuseFile(path, Tr::tr("it is not plain text. Save it as text, such as CSV"));
    return text;
}

} // namespace hillock
