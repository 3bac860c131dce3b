// Embeds and attachments.

import { el } from "./dom.js";
import { inline } from "./inline.js";
import { markdown } from "./markdown.js";

/** @import { Attachment, Embed, Message } from "./types.js" */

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
 * @param {Embed} embed
 * @param {Node | undefined} image
 */
function card(embed, image) {
  const fields = (embed.fields ?? []).map((field) =>
    el("div", field.inline ? "inline" : "", el("b", "", ...inline(field.name)), ...markdown(field.value)),
  );
  const node = el(
    "div",
    "embed markdown",
    embed.title && el("b", "title", ...inline(embed.title)),
    embed.description && el("div", "", ...markdown(embed.description)),
    fields.length > 0 && el("div", "fields", ...fields),
    image,
    embed.footer && el("small", "", embed.footer.text),
  );
  if (embed.color) node.style.borderLeftColor = `#${embed.color.toString(16).padStart(6, "0")}`;
  return node;
}

/**
 * As on Discord, loose files come first, and a file that an embed shows is not repeated.
 * @param {Message} message
 * @param {HTMLImageElement[]} images Those of the message before this edit, to be used again.
 */
export function media(message, images) {
  const files = message.attachments ?? [];
  const embeds = message.embeds ?? [];
  const embedded = embeds.map(({ image }) =>
    files.find((file) => image?.url === `attachment://${file.filename}` || image?.url === file.url),
  );
  /** @param {Attachment} file */
  const show = (file) => picture(images.shift() ?? el("img"), file);
  const loose = files.filter((file) => !embedded.includes(file));
  return [
    ...loose.map((file) => (IMAGE.test(file.filename) ? show(file) : download(file))),
    ...embeds.map((embed, index) => card(embed, embedded[index] && show(embedded[index]))),
  ];
}
