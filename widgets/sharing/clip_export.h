#pragma once

#include "core/io/hull_sprite.h"
#include "widgets/preview/run.h"

namespace echelon {

class Task;

/// Flies a run and writes it as an animated WebP, and returns the file's size. It writes nothing if the task
/// is stopped, and throws a FileError when it fails.
qint64 saveClip(const Run& run, const QString& path, const SpriteSource& sprites, const Task& task);

} // namespace echelon
