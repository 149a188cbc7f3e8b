#include "widgets/sharing/clip_export.h"

#include "core/io/files.h"
#include "core/text/names.h"
#include "widgets/jobs/job.h"
#include "widgets/measures/run.h"
#include "widgets/preview/frame.h"
#include "widgets/sharing/clip_encoder.h"
#include "widgets/style/ship_art.h"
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

QImage drawClipFrame(const Frame& frame)
{
    QImage image(clipSize, QImage::Format_RGB32);
    QPainter painter(&image);
    paintFrame(painter, frame);
    painter.setPen(theme::unsteered);
    painter.drawText(image.rect().adjusted(10, 8, -10, -8), Qt::AlignRight | Qt::AlignBottom,
                     Names::clock(secondsAt(frame.simulation.step())));
    return image;
}

} // namespace

qint64 saveClip(const Run& run, const QString& path, const SpriteSource& sprites, const Task& task)
{
    constexpr double easing = 0.3;
    constexpr int framesAtOnce = 12; // Each takes 1.5 MB until it is encoded.

    const auto recording = run.record(task.workers().stop);
    const ShipArt art(sprites);
    const int end = lastStepOfInterest(*recording);
    const int stride = stepsPerClipFrame(end);
    std::vector<QByteArray> frames(end / stride + 1);
    Camera camera{.size = clipSize};
    for (int first = 0; first < std::ssize(frames) && !task.isStopped(); first += framesAtOnce) {
        std::vector<QImage> images;
        for (int index = first; index < first + framesAtOnce && index < std::ssize(frames); ++index) {
            const Simulation& now = recording->at(index * stride);
            camera.approach(fittedCamera(now, clipSize), index == 0 ? 1 : easing);
            images.push_back(drawClipFrame({*run.design, *recording, now, art, camera}));
        }
        task.workers().forEach(images.size(), [&](std::size_t index) {
            frames[first + index] = encodeClipFrame(images[index]);
        });
        task.report(static_cast<double>(first + 1) / static_cast<double>(frames.size() + 1));
    }
    if (task.isStopped())
        return 0;
    const QByteArray clip = assembleClip(frames, 1000 / clipFramesPerSecond);
    if (clip.isEmpty())
        throw FileError(
            {.file = path,
             .cause = QCoreApplication::translate("ClipExport", "the frames could not be encoded")});
    Files::write(path, clip);
    return clip.size();
}

} // namespace echelon
