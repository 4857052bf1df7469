//! The kit's fonts and colours, as an egui style.

use std::sync::Arc;

use egui::{
    Color32, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Stroke, TextStyle, vec2,
};

use crate::view::theme::{DARK, Theme};
use segitiga::draw::Colour;

// Sizes of text, in logical pixels.
pub const TITLE: f32 = 26.0;
pub const FORMULA: f32 = 19.0;
pub const PROSE: f32 = 17.5;
pub const CONTROL: f32 = 16.0;
pub const KEY: f32 = 13.0;

pub fn colour(Colour([red, green, blue, alpha]): Colour) -> Color32 {
    Color32::from_rgba_unmultiplied(red, green, blue, alpha)
}

pub fn plain(size: f32) -> FontId {
    FontId::new(size, FontFamily::Proportional)
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

pub fn set_up(context: &egui::Context) {
    let mut fonts = FontDefinitions::empty();
    for (name, bytes, family) in [
        (
            "regular",
            dejavu::sans_condensed::regular(),
            plain(0.0).family,
        ),
        ("bold", dejavu::sans_condensed::bold(), bold(0.0).family),
    ] {
        fonts
            .font_data
            .insert(name.into(), Arc::new(FontData::from_static(bytes)));
        fonts.families.insert(family, vec![name.into()]);
    }
    context.set_fonts(fonts);
    context.options_mut(|options| {
        options.zoom_with_keyboard = false;
        options.quit_shortcuts.clear();
        options.sync_window_theme = false;
    });
}

pub fn apply(context: &egui::Context, theme: Theme) {
    let base = if theme == DARK {
        egui::Theme::Dark
    } else {
        egui::Theme::Light
    };
    let mut style = base.default_style();
    for kind in [TextStyle::Body, TextStyle::Button, TextStyle::Monospace] {
        style.text_styles.insert(kind, plain(CONTROL));
    }
    // Nothing fades or blinks, so that a still screen needs no frames.
    style.animation_time = 0.0;
    style.scroll_animation = egui::style::ScrollAnimation::none();
    style.visuals.text_cursor.blink = false;
    style.interaction.selectable_labels = false;

    let spacing = &mut style.spacing;
    spacing.item_spacing = vec2(6.0, 6.0);
    spacing.button_padding = vec2(8.0, 3.0);
    spacing.interact_size = vec2(32.0, 28.0);
    spacing.extra_text_line_spacing = 2.0;
    spacing.icon_width = 18.0;
    spacing.icon_width_inner = 11.0;
    spacing.slider_rail_height = 5.0;
    spacing.combo_height = 560.0;
    spacing.scroll = egui::style::ScrollStyle::solid();
    spacing.scroll.bar_width = 9.0;

    let [text, accent, rule, button] =
        [theme.text, theme.accent, theme.rule, theme.button].map(colour);
    let visuals = &mut style.visuals;
    visuals.panel_fill = colour(theme.paper);
    visuals.window_fill = colour(theme.panel);
    visuals.window_stroke = Stroke::new(1.0, rule);
    visuals.extreme_bg_color = colour(theme.panel);
    visuals.text_edit_bg_color = Some(colour(theme.panel));
    visuals.text_cursor.stroke = Stroke::new(2.0, accent);
    visuals.selection.bg_fill = accent;
    visuals.selection.stroke = Stroke::new(2.0, colour(theme.paper));
    visuals.slider_trailing_fill = true;
    visuals.handle_shape = egui::style::HandleShape::Circle;
    visuals.interact_cursor = Some(egui::CursorIcon::PointingHand);
    let widgets = &mut visuals.widgets;
    for (state, edge) in [
        (&mut widgets.noninteractive, rule),
        (&mut widgets.inactive, rule),
        (&mut widgets.hovered, colour(theme.quiet)),
        (&mut widgets.active, accent),
        (&mut widgets.open, accent),
    ] {
        state.bg_fill = if edge == rule {
            rule
        } else {
            edge.lerp_to_gamma(button, 0.5)
        };
        state.weak_bg_fill = button;
        state.bg_stroke = Stroke::new(1.0, edge);
        state.fg_stroke = Stroke::new(2.0, text);
        state.corner_radius = CornerRadius::same(5);
        state.expansion = 0.0;
    }
    context.set_theme(base);
    context.set_style_of(base, style);
}
