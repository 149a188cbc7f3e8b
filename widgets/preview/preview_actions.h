#pragma once

#include <QObject>

class QAction;
class QMenu;

namespace echelon {

class Playback;
class PreviewView;
struct Workspace;

/// All that can be done to the preview by menu, key or button.
class PreviewActions : public QObject {
    Q_OBJECT

public:
    /// Some keys work only within `panel`.
    PreviewActions(Workspace& workspace, Playback& playback, PreviewView& view, QWidget& panel);

    /// Restart, play and step.
    const QList<QAction*>& transport() const { return m_transport; }
    /// Fit and follow.
    const QList<QAction*>& cameraModes() const { return m_cameraModes; }
    QMenu* layersMenu() const { return m_layers; }
    QAction* documentedRules() const { return m_documentedRules; }

private:
    void addTransport(QWidget& panel);
    void addFlightKeys();
    void addCamera(QWidget& panel);
    void addLayers();
    void addRules();

    Workspace& m_workspace;
    Playback& m_playback;
    PreviewView& m_view;
    QList<QAction*> m_transport;
    QList<QAction*> m_cameraModes;
    QMenu* m_layers = nullptr;
    QAction* m_documentedRules = nullptr;
};

} // namespace echelon
