#pragma once

#include "widgets/jobs/background_job.h"
#include "widgets/measures/run.h"
#include "widgets/preview/camera.h"
#include "widgets/sharing/clip_encoder.h"

namespace echelon {

class ShipArt;

/// Writes a run as an animated WebP. The UI thread only draws, a frame at a time, because the art
/// belongs to it. Deleting the export cancels it.
class ClipExport : public QObject {
    Q_OBJECT

public:
    ClipExport(const Run& run, QString path, const ShipArt& art, QObject* parent);

Q_SIGNALS:
    void progressed(int percent);
    void saved(qint64 bytes);
    void failed(const QString& cause);

private:
    void encodeFrame(int index);
    QImage drawFrame(int step, bool isFirst);
    void write();

    QString m_path;
    const ShipArt& m_art;
    std::shared_ptr<Recording> m_recording;
    Camera m_camera;
    ClipEncoder m_encoder;
    BackgroundJob m_job;
};

} // namespace echelon
