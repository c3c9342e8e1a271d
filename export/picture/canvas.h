// One piece of a picture while it is painted, and the marks that go on it. Positions are in pixels
// from its corner, and marks may reach outside it.
#pragma once
#include "export/picture/color.h"
#include "export/picture/frame.h"

typedef struct {
    float x, y;
} wb_canvas_point;

typedef struct {
    wb_rgb color;
    float cover;
} wb_wet_ink;

typedef struct {
    wb_frame frame;
    wb_rgb *colors;
    // Strokes that are still wet. Where they overlap the strongest shows, so joints leave no blot.
    wb_wet_ink *ink;
} wb_canvas;

typedef struct {
    wb_rgb color;
    float width, opacity;
} wb_pen;

// Free the canvas even after a failure.
wb_status wb_canvas_create(wb_frame frame, wb_canvas *canvas, wb_error *error);
void wb_canvas_free(wb_canvas *canvas);

wb_canvas_point wb_canvas_point_at(const wb_canvas *canvas, double x, double z); // of a place in the world
bool wb_canvas_near(const wb_canvas *canvas, wb_canvas_point point, float pixels);

void wb_canvas_line(wb_canvas *canvas, wb_canvas_point from, wb_canvas_point to,
                    wb_pen pen); // smooth, with round ends
void wb_canvas_dot(wb_canvas *canvas, wb_canvas_point at, wb_pen pen);
void wb_canvas_dry(wb_canvas *canvas); // puts the strokes so far onto the colours

// Draws and dries crisp lines at the multiples of `spacing` blocks.
void wb_canvas_grid(wb_canvas *canvas, int32_t spacing, wb_pen pen);

enum { WB_GLYPH_PITCH = 4, WB_GLYPH_HEIGHT = 5 };

// Digits, minus signs and commas, on a dark ground. (x, y) is the corner of the first.
void wb_canvas_text(wb_canvas *canvas, int32_t x, int32_t y, const char *text, wb_rgb color);
