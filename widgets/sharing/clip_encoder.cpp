#include "widgets/sharing/clip_encoder.h"

#include <QImage>

#include <webp/encode.h>
#include <webp/mux.h>

namespace echelon {
namespace {

WebPAnimEncoder* newAnimation(QSize size)
{
    WebPAnimEncoderOptions options;
    if (!WebPAnimEncoderOptionsInit(&options))
        return nullptr;
    options.kmax = 0; // No key frames: they only help seeking, and double the work.
    return WebPAnimEncoderNew(size.width(), size.height(), &options);
}

bool addFrame(WebPAnimEncoder* encoder, QImage frame, int milliseconds)
{
    // Below this, thin coloured lines smear on the dark ground.
    constexpr float quality = 75;
    constexpr int effort = 2; // 0 to 6

    WebPConfig config;
    WebPPicture picture;
    if (!WebPConfigPreset(&config, WEBP_PRESET_DRAWING, quality) || !WebPPictureInit(&picture))
        return false;
    config.method = effort;
    config.thread_level = 1;
    picture.use_argb = 1;
    picture.width = frame.width();
    picture.height = frame.height();
    picture.argb = reinterpret_cast<std::uint32_t*>(frame.bits());
    picture.argb_stride = frame.width();
    return WebPAnimEncoderAdd(encoder, &picture, milliseconds, &config);
}

} // namespace

ClipEncoder::ClipEncoder(QSize size, int frameMilliseconds)
    : m_encoder(newAnimation(size), WebPAnimEncoderDelete)
    , m_frameMilliseconds(frameMilliseconds)
{
}

void ClipEncoder::add(const QImage& frame)
{
    if (m_encoder && !addFrame(m_encoder.get(), frame, m_milliseconds))
        m_encoder.reset();
    m_milliseconds += m_frameMilliseconds;
}

QByteArray ClipEncoder::finish()
{
    constexpr int closingPause = 1000; // ms

    WebPData data{};
    if (!m_encoder || !WebPAnimEncoderAdd(m_encoder.get(), nullptr, m_milliseconds + closingPause, nullptr) ||
        !WebPAnimEncoderAssemble(m_encoder.get(), &data))
        return {};
    QByteArray bytes(reinterpret_cast<const char*>(data.bytes), static_cast<qsizetype>(data.size));
    WebPDataClear(&data);
    return bytes;
}

} // namespace echelon
