#pragma once

#include <QObject>

namespace echelon {

class FileActions;

/// Opens a design that is dropped on the window. It sees only the drags that no panel wants.
class FileDrop : public QObject {
    Q_OBJECT

public:
    FileDrop(QWidget& window, FileActions& files);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    FileActions& m_files;
};

} // namespace echelon
