#pragma once

#include <QPointF>
#include <QString>

#include <functional>
#include <string_view>

namespace echelon {

/// The bow points up, and a pixel is one su.
struct HullSprite {
    QString path;   ///< Empty if the install lacks the image.
    QPointF centre; ///< The pixel on the ship's position, from the top left.
};

/// Gives the sprite of the hull with this id, or null.
using SpriteSource = std::function<const HullSprite*(std::string_view hull)>;

} // namespace echelon
