//! Encodes pixels as a PNG. Every solved word costs a board, so it must be small and quick: with a
//! palette there is a third as much to compress.

use png::{ColorType, DeflateCompression, Encoder, EncodingError, Filter};
use rustc_hash::FxHashMap;

use super::bitmap::Bitmap;

/// Pixels that are compared with the row above at one go.
const STRETCH: usize = 16;

pub fn encode(image: &Bitmap) -> Vec<u8> {
    let mut bytes = Vec::new();
    write(image, &mut bytes).expect("a picture with pixels, written to memory");
    bytes
}

fn write(image: &Bitmap, bytes: &mut Vec<u8>) -> Result<(), EncodingError> {
    let mut encoder = Encoder::new(bytes, image.width, image.height);
    encoder.set_deflate_compression(DeflateCompression::Level(2));
    let indexed = indexed(image);
    match &indexed {
        Some((palette, _)) => {
            encoder.set_color(ColorType::Indexed);
            encoder.set_palette(palette.as_flattened());
            encoder.set_filter(Filter::NoFilter);
        }
        None => {
            encoder.set_color(ColorType::Rgb);
            encoder.set_filter(Filter::Up);
        }
    }
    let mut writer = encoder.write_header()?;
    writer.write_image_data(
        indexed
            .as_ref()
            .map_or(&image.bytes, |(_, indices)| indices),
    )?;
    writer.finish()
}

/// `None` if there are more than 256 colours, as there are with emoji.
fn indexed(image: &Bitmap) -> Option<(Vec<[u8; 3]>, Vec<u8>)> {
    let width = image.width as usize;
    let (mut palette, mut known) = (Vec::new(), FxHashMap::default());
    let mut indices: Vec<u8> = Vec::with_capacity(width * image.height as usize);
    let (mut above, mut last): (&[u8], _) = (&[], (u32::MAX, 0));
    for row in image.bytes.chunks(3 * width) {
        // Most of a row is like the one above it, so it starts as a copy and only changes are looked up.
        let start = indices.len();
        if start == 0 {
            indices.resize(width, 0)
        } else {
            indices.extend_from_within(start - width..)
        }
        for (at, (pixels, slots)) in row
            .chunks(3 * STRETCH)
            .zip(indices[start..].chunks_mut(STRETCH))
            .enumerate()
        {
            if above
                .get(3 * STRETCH * at..)
                .is_some_and(|above| above.starts_with(pixels))
            {
                continue;
            }
            for (&[red, green, blue], slot) in pixels.as_chunks().0.iter().zip(slots) {
                let colour = u32::from_le_bytes([red, green, blue, 0]);
                if colour != last.0 {
                    let index = *known.entry(colour).or_insert_with(|| {
                        palette.push([red, green, blue]);
                        palette.len() - 1
                    });
                    last = (colour, u8::try_from(index).ok()?);
                }
                *slot = last.1;
            }
        }
        above = row;
    }
    Some((palette, indices))
}
