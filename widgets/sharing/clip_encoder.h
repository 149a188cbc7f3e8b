#pragma once

#include <QByteArray>

#include <span>

class QImage;

// Animated WebP. Each frame is packed alone, so that all cores can share the work.
namespace echelon {

/// The frame must be in Format_RGB32. Empty if it fails.
QByteArray encodeClipFrame(const QImage& frame);
/// A clip that loops. Empty if it fails, or if any frame did.
QByteArray assembleClip(std::span<const QByteArray> frames, int frameMilliseconds);

} // namespace echelon
