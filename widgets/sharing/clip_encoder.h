#pragma once

#include <QByteArray>
#include <QSize>

#include <memory>

class QImage;
struct WebPAnimEncoder;

namespace echelon {

/// Packs frames into an animated WebP that loops. Use it from one thread at a time.
class ClipEncoder {
public:
    ClipEncoder(QSize size, int frameMilliseconds);

    /// The frame must be of the clip's size, in Format_RGB32.
    void add(const QImage& frame);
    /// Empty if anything failed.
    QByteArray finish();

private:
    std::unique_ptr<WebPAnimEncoder, void (*)(WebPAnimEncoder*)> m_encoder;
    int m_frameMilliseconds;
    int m_milliseconds = 0;
};

} // namespace echelon
