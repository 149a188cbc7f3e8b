#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

namespace echelon {

/// Follows a path, even as its file is replaced, deleted and made again.
class FileWatch : public QObject {
    Q_OBJECT

public:
    explicit FileWatch(QObject* parent = nullptr);

    /// Empty to watch nothing.
    void setPath(const QString& path);
    /// Emits touched() in a moment, whether or not anything happens.
    void lookSoon();

Q_SIGNALS:
    /// The file may have changed. Only its content can tell.
    void touched();

private:
    void renew();

    QString m_path;
    QFileSystemWatcher m_watcher;
    QTimer m_lull;
};

} // namespace echelon
