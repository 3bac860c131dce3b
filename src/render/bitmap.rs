//! A picture in memory.

pub struct Bitmap {
    pub width: u32,
    pub height: u32,
    /// Red, green and blue for each pixel, row by row.
    pub bytes: Vec<u8>,
}

impl Bitmap {
    pub fn white(width: u32, height: u32) -> Self {
        Self {
            width,
            height,
            bytes: vec![255; 3 * width as usize * height as usize],
        }
    }

    /// `None` outside the picture.
    pub fn pixel_mut(&mut self, x: u32, y: u32) -> Option<&mut [u8; 3]> {
        if x >= self.width {
            return None;
        }
        let index = y as usize * self.width as usize + x as usize;
        self.bytes.as_chunks_mut().0.get_mut(index)
    }
}
