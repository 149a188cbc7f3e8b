#include "widgets/sharing/clip_export.h"

#include "core/io/files.h"
#include "core/text/names.h"
#include "widgets/preview/frame.h"
#include "widgets/style/theme.h"

#include <QPainter>

namespace echelon {
namespace {

constexpr QSize clipSize(720, 540);
constexpr int clipFramesPerSecond = 20;

/// Four times the real speed, or as much faster as keeps the clip short, and so small.
int stepsPerClipFrame(int steps)
{
    constexpr int leastSpeed = 4;
    constexpr int mostFrames = 12 * clipFramesPerSecond;
    return std::max(leastSpeed * stepsPerSecond / clipFramesPerSecond, (steps + mostFrames - 1) / mostFrames);
}

} // namespace

ClipExport::ClipExport(const Run& run, QString path, const ShipArt& art, QObject* parent)
    : QObject(parent)
    , m_path(std::move(path))
    , m_art(art)
    , m_camera{.size = clipSize}
    , m_encoder(clipSize, 1000 / clipFramesPerSecond)
{
    m_job.start([this, run](const BackgroundJob::Task& task) {
        task.post([this, recording = run.record(task.stop)] {
            m_recording = recording;
            encodeFrame(0);
        });
    });
}

void ClipExport::encodeFrame(int index)
{
    const int end = lastStepOfInterest(*m_recording);
    const int step = index * stepsPerClipFrame(end);
    if (step > end)
        return write();
    m_job.start([this, index, frame = drawFrame(step, index == 0)](const BackgroundJob::Task& task) {
        m_encoder.add(frame);
        task.post([this, index] { encodeFrame(index + 1); });
    });
    Q_EMIT progressed(100 * step / (end + 1));
}

QImage ClipExport::drawFrame(int step, bool isFirst)
{
    constexpr double easing = 0.3;

    const Simulation& now = m_recording->at(step);
    m_camera.approach(fittedCamera(now, clipSize), isFirst ? 1 : easing);
    QImage image(clipSize, QImage::Format_RGB32);
    QPainter painter(&image);
    paintFrame(painter, {*m_recording, now, m_art, m_camera});
    painter.setPen(theme::unsteered);
    painter.drawText(image.rect().adjusted(10, 8, -10, -8), Qt::AlignRight | Qt::AlignBottom,
                     Names::clock(secondsAt(step)));
    return image;
}

void ClipExport::write()
{
    m_job.start([this](const BackgroundJob::Task& task) {
        try {
            const QByteArray bytes = m_encoder.finish();
            if (bytes.isEmpty())
                throw FileError({.file = m_path, .cause = tr("the frames could not be encoded")});
            if (!task.stop.stop_requested())
                Files::write(m_path, bytes);
            task.post([this, size = bytes.size()] { Q_EMIT saved(size); });
        } catch (const FileError& error) {
            task.post([this, cause = error.message().text()] { Q_EMIT failed(cause); });
        }
    });
}

} // namespace echelon
