// Drawing on plain canvases what json_pen.py wrote. Each drawing comes once, and is kept by its number.

const GRAIN = 16; // a polygon's points are in sixteenths

// Each of these makes a stroke ready, and returns a function that draws it.
const STROKES = {
  polygon([colour, lengths]) {
    const path = new Path2D();
    for (let at = 0; at < lengths.length; at += 2) path.lineTo(lengths[at] / GRAIN, lengths[at + 1] / GRAIN);
    return (pen) => {
      pen.fillStyle = colour;
      pen.fill(path);
    };
  },
  text: ([fillStyle, text, x, y, baseline, width, font, textAlign, upsideDown]) => (pen) => {
    const turn = upsideDown ? -1 : 1;
    Object.assign(pen, { fillStyle, font, textAlign });
    pen.scale(turn, turn);
    pen.fillText(text, turn * x, turn * y + baseline, width);
    pen.scale(turn, turn);
  },
  photo: ([name, ...box], photos) => (pen) => photos.has(name) && pen.drawImage(photos.get(name), ...box),
};

export class Painter {
  table = document.createElement("canvas");
  backstage = document.createElement("canvas");
  #drawings = [];
  #photos = new Map();

  learn({ drawing, strokes }) {
    this.#drawings[drawing] = strokes.map(([kind, ...details]) => STROKES[kind](details, this.#photos));
  }

  async loadPhoto({ photo, jpeg }) {
    const image = Object.assign(new Image(), { src: `data:image/jpeg;base64,${jpeg}` });
    await image.decode();
    this.#photos.set(photo, image);
  }

  paint({ paint: name, size, pixels, clear, clip = [], pieces = [] }) {
    const pen = resized(this[name], ...pixels).getContext("2d");
    const [across, down] = [pixels[0] / size[0], pixels[1] / size[1]];
    pen.save();
    if (clear) pen.clearRect(...clear);
    if (clip.length) {
      pen.beginPath();
      for (const area of clip) pen.rect(...area);
      pen.clip();
    }
    for (const [drawing, x, y] of pieces) {
      pen.setTransform(across, 0, 0, down, x * across, y * down);
      for (const stroke of this.#drawings[drawing]) stroke(pen);
    }
    pen.restore();
  }

  // Copies these areas of the table, or all of it, to the canvas that is on the page.
  showOn(canvas, areas) {
    const { width, height } = this.table;
    const pen = resized(canvas, width, height).getContext("2d");
    for (const area of areas.length ? areas : [[0, 0, width, height]]) pen.drawImage(this.table, ...area, ...area);
  }
}

// Setting a canvas's size blanks it, even if the size is the same.
function resized(canvas, width, height) {
  return canvas.width === width && canvas.height === height ? canvas : Object.assign(canvas, { width, height });
}
