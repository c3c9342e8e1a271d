#include "export/picture/picture.h"

// A power of two, so that blocks and pixels line up.
static double default_scale(double longer) {
    double scale = 1;
    while (longer / scale > WB_DEFAULT_PICTURE_SIDE)
        scale *= 2;
    return scale;
}

static double pixels_for(double blocks, double scale) {
    return fmax(ceil(blocks / scale - 1e-6), 1);
}

wb_status wb_picture_fit(wb_picture *picture, double width, double height, wb_error *error) {
    const double longer = fmax(width, height);
    if (picture->scale == 0)
        picture->scale = picture->size ? longer / picture->size : default_scale(longer);
    if (picture->scale < 1.0 / WB_MAX_PIXELS_PER_BLOCK || picture->scale > WB_MAX_BLOCKS_PER_PIXEL)
        return wb_fail(
            error, WB_ERR_INPUT,
            "that size gives %g blocks a pixel, and the limits are 1/%d and %d; change --size or the area",
            picture->scale, WB_MAX_PIXELS_PER_BLOCK, WB_MAX_BLOCKS_PER_PIXEL);
    if (pixels_for(longer, picture->scale) > WB_MAX_PICTURE_SIDE)
        return wb_fail(error, WB_ERR_INPUT,
                       "the picture would be %.0f by %.0f pixels, and a side may have %d; use --scale %.0f "
                       "or more, or a smaller area",
                       pixels_for(width, picture->scale), pixels_for(height, picture->scale),
                       WB_MAX_PICTURE_SIDE, ceil(longer / WB_MAX_PICTURE_SIDE));
    picture->width = (int32_t)pixels_for(width, picture->scale);
    picture->height = (int32_t)pixels_for(height, picture->scale);
    return WB_OK;
}

wb_status wb_check_frame_cells(const wb_frame *frame, const wb_settings *settings, int32_t limit,
                               wb_error *error) {
    const double per_pixel = frame->scale / settings->world.cell_size;
    const double cells = ceil(frame->width * per_pixel) * ceil(frame->height * per_pixel);
    if (cells <= limit)
        return WB_OK;
    return wb_fail(error, WB_ERR_INPUT,
                   "the picture would span %.0f cells, and the limit is %d; keep it within %.0f km each way",
                   cells, limit, floor(sqrt(limit) * settings->world.cell_size / 1000));
}
