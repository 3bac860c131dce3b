//! Encodes pixels as a PNG. Every solved word costs a board, so it must be small and quick: with a
//! palette there is a third as much to compress.

use image::RgbImage;
use png::{ColorType, DeflateCompression, Encoder, EncodingError, Filter};
use rustc_hash::FxHashMap;

pub fn encode(image: &RgbImage) -> Vec<u8> {
    let mut bytes = Vec::new();
    write(image, &mut bytes).expect("a picture with pixels, written to memory");
    bytes
}

fn write(image: &RgbImage, bytes: &mut Vec<u8>) -> Result<(), EncodingError> {
    let mut encoder = Encoder::new(bytes, image.width(), image.height());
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
    writer.write_image_data(indexed.as_ref().map_or(image.as_raw(), |(_, indices)| indices))?;
    writer.finish()
}

/// `None` if there are more than 256 colours, as there are with emoji.
fn indexed(image: &RgbImage) -> Option<(Vec<[u8; 3]>, Vec<u8>)> {
    let pixels = image.as_raw().as_chunks::<3>().0;
    let (mut palette, mut known) = (Vec::new(), FxHashMap::default());
    let mut indices = Vec::with_capacity(pixels.len());
    for run in pixels.chunk_by(|a, b| a == b) {
        let [red, green, blue] = run[0];
        let index = *known.entry(u32::from_le_bytes([red, green, blue, 0])).or_insert_with(|| {
            palette.push(run[0]);
            palette.len() - 1
        });
        indices.resize(indices.len() + run.len(), u8::try_from(index).ok()?);
    }
    Some((palette, indices))
}
