// Attachments.

import { el } from "./dom.js";

/** @import { Attachment, Message } from "./types.js" */

const IMAGE = /\.(png|jpe?g|gif|webp)$/i;

/**
 * Shows `file` in `image`. An earlier picture stays until the new one is ready, so a board never blinks.
 * @param {HTMLImageElement} image
 * @param {Attachment} file
 */
function picture(image, file) {
  image.alt = file.description ?? file.filename;
  if (image.dataset.wanted !== file.url) {
    image.dataset.wanted = file.url;
    const swap = () => {
      if (image.dataset.wanted === file.url) image.src = file.url;
    };
    if (image.src) {
      const next = new Image();
      next.src = file.url;
      next.decode().then(swap, swap);
    } else {
      swap();
    }
  }
  const link = el("a", "picture", image);
  link.href = file.url;
  link.target = "_blank";
  return link;
}

/** @param {Attachment} file */
function download(file) {
  const size = file.size < 1000 ? `${file.size} bytes` : `${Math.round(file.size / 1000)} kB`;
  const link = el("a", "file", el("bdi", "", file.filename), el("small", "", `Download · ${size}`));
  link.href = file.url;
  link.download = file.filename;
  return link;
}

/**
 * @param {Message} message
 * @param {HTMLImageElement[]} images Those of the message before this edit, to be used again.
 */
export function media(message, images) {
  return (message.attachments ?? []).map((file) =>
    IMAGE.test(file.filename) ? picture(images.shift() ?? el("img"), file) : download(file),
  );
}
