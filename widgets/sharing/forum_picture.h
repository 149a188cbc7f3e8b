#pragma once

#include "widgets/sharing/picture.h"

namespace echelon {

/// A whole design on one page: every wing and escort group, the ships with their cost, and the code. The
/// design and the art must outlive it.
Picture forumPicture(const Design& design, const ShipArt& art);

} // namespace echelon
