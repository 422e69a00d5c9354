// Drawing. `{x, y}` is a point, and `STEP({dx, dy})` one that counts from the last point drawn.
#pragma once

#include <retrace/basic/array.hpp>

namespace qb {

struct Point {
  Number x, y;
  bool relative = false;
};

inline Point STEP(const Point& offset) { return {offset.x, offset.y, true}; }  // STEP(dx, dy)

/// What LINE draws between its points: a line for `_`, a box for B, a filled box for BF.
struct Shape {
  enum Kind { line, box, filled_box };
  constexpr Shape(Omitted = _) {}
  constexpr explicit Shape(Kind which) : kind(which) {}
  Kind kind = line;
};
inline constexpr Shape B{Shape::box}, BF{Shape::filled_box};

void PSET(const Point& point, Optional colour = _);    // PSET({x, y}, colour)
void PRESET(const Point& point, Optional colour = _);  // PRESET({x, y}, colour)
Integer POINT(Number x, Number y);                     // POINT(x, y): the colour there, or -1
Single POINT(Number which);                            // POINT(n): the last point; 0, 1 pixels; 2, 3 WINDOW's

// LINE (x1, y1)-(x2, y2)[, [colour][, [B | BF][, style]]]
void LINE(const Point& from, const Point& to, Optional colour = _, Shape shape = _, Optional style = _);
// LINE -(x2, y2)...
void LINE(Omitted from, const Point& to, Optional colour = _, Shape shape = _, Optional style = _);

// CIRCLE (x, y), radius[, [colour][, [start][, [end][, aspect]]]]
void CIRCLE(const Point& centre, Number radius, Optional colour = _, Optional start = _, Optional end = _,
            Optional aspect = _);

// PAINT (x, y)[, [colour | tile$][, [border][, background$]]]
void PAINT(const Point& seed, Optional colour = _, Optional border = _);
void PAINT(const Point& seed, Text tile, Optional border = _);
void PAINT(const Point& seed, Text tile, Optional border, Text background);

void DRAW(Text commands);  // DRAW commands$

/// How PUT combines an image with the screen: PSET, PRESET, AND, OR or XOR.
struct Action {
  enum Kind { copy, invert, conjoin, disjoin, toggle };
  constexpr explicit Action(Kind which) : kind(which) {}
  Action(void (*pset_or_preset)(const Point&, Optional)) : kind(pset_or_preset == PRESET ? invert : copy) {}
  Kind kind;
};
inline constexpr Action AND{Action::conjoin}, OR{Action::disjoin}, XOR{Action::toggle};

void GET(const Point& from, const Point& to, ArrayRef image);        // GET (x1, y1)-(x2, y2), array[(index)]
void PUT(const Point& corner, ArrayRef image, Action action = XOR);  // PUT (x, y), array[(index)][, action]

// VIEW [[SCREEN] (x1, y1)-(x2, y2)[, [fill][, border]]]
void VIEW();
void VIEW(const Point& from, const Point& to, Optional fill = _, Optional border = _);
void VIEW_SCREEN(const Point& from, const Point& to, Optional fill = _, Optional border = _);

// WINDOW [[SCREEN] (x1, y1)-(x2, y2)]
void WINDOW();
void WINDOW(const Point& from, const Point& to);
void WINDOW_SCREEN(const Point& from, const Point& to);

Single PMAP(Number coordinate, Number which);  // PMAP(coordinate, n): 0, 1 to pixels; 2, 3 from pixels

}  // namespace qb
