#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

#include <optional>

namespace hillock {

class MainWindow;

/// Reloads the open deck when another program saves its file. A clash with unsaved work asks first.
class DeckWatcher : public QObject {
public:
    explicit DeckWatcher(MainWindow& window);

private:
    void followDocument();
    void compareWithFile();
    void noteLoss(const QString& cause);
    bool mayReplaceWork() const;
    void reload(const QString& text);

    MainWindow& m_window;
    QFileSystemWatcher m_watcher;
    QTimer m_settle;
    QString m_path;
    std::optional<QString> m_declined; ///< What the file said when the user chose to keep their own text.
    std::optional<QString> m_lost;     ///< What it said before it went missing.
};

} // namespace hillock
