#pragma once

#include <QSize>
#include <QStringList>

#include <optional>

namespace hillock {

/// What the command line asks for, not yet checked against any lesson.
struct Options {
    QString file;
    QString lesson;
    std::optional<int> step; ///< From 1.
    QStringList settings;    ///< Each is KEY=VALUE.
    bool list = false;
    bool print = false;
    bool check = false;
    bool present = false;
    QStringList only;
    QString exportPath;
    QString screenshotPath;
    QString savePath;
    QString handoutPath;
    std::optional<QSize> size;
    std::optional<bool> dark;

    bool paintsToFile() const {
        return !exportPath.isEmpty() || !screenshotPath.isEmpty() || !handoutPath.isEmpty();
    }
    bool opensWindow() const { return !list && !print && !check && savePath.isEmpty() && !paintsToFile(); }
};

/// Throws BadInput. Answers --help and --version itself, and then exits.
Options readOptions(const QStringList& arguments);

} // namespace hillock
