#pragma once

#include "app/drawing/game_clock.h"

// What comes between the game's clock and the reader: things in front of it, a television, and a phone.

namespace clockslide::drawing {

/// Any that shows all the discs. The two repertoires share no tilt.
GameCamera anyGameCamera(Dice &dice, Repertoire repertoire);

/// Captions, and the player's character. Now and then that or a hand of the clock lies over a part of a disc.
void addGameClutter(GameScene &scene, Dice &dice, const Typeface &face);

/// Hides most of a disc's digit.
void coverDisc(GameScene &scene, Dice &dice, int node);

/// A number badge just outside a disc, such as Clockslide lays over a game.
void addBadge(GameScene &scene, Dice &dice, const Typeface &face, int node);

/// As a phone sees a television: from an angle, with a colour cast, moiré, glare, blur and grain.
void photographScreen(GameScene &scene, Dice &dice);

/// As a screenshot that may have been scaled and compressed.
void compressScreenshot(GameScene &scene, Dice &dice);

} // namespace clockslide::drawing
