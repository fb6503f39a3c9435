// A sheet of backs: the table theme's emblem on its pattern, with no border to betray a printer's drift.

#import "reverse.typ": reverse
#import "theme.typ": at, colour, deepened, outline, save-ink, size

#let bleed = 4mm
#let (across, down) = (5, 7)

// On paper the faint white lines become bold ones of a solid colour, which every printer can make.
#let inked(tile) = {
  let paint = if save-ink { deepened(colour) } else { color.mix((deepened(colour), 45%), (white, 55%)) }
  let bold = tile.replace(regex("stroke-width=\"[.0-9]+\" opacity=\"[.0-9]+\""), "stroke-width=\"2.2\"")
  bytes(bold.replace("#ffffff", rgb(paint).to-hex()))
}

// Busy enough to hide the front. It repeats a whole number of times on a card, so it runs on unbroken
// into the neighbours.
#let pattern(tile, card, columns) = {
  let (width, height) = (card.width / across, card.height / down)
  let drawn = image(inked(tile), width: width, height: height, fit: "stretch")
  for row in range(-1, down + 1) {
    for column in range(-1, columns * across + 1) { place(dx: column * width, dy: row * height, drawn) }
  }
}

// One stretch of pattern behind a row of cards.
#let ground(tile, card, corners) = {
  at(corners.sorted(key: array.first).first(), move(dx: -bleed, dy: -bleed, block(
    width: corners.len() * card.width + 2 * bleed,
    height: card.height + 2 * bleed,
    fill: if save-ink { white } else { deepened(colour) },
    clip: true,
    place(dx: bleed, dy: bleed, pattern(tile, card, corners.len())),
  )))
}

// The disc is smaller than on screen, because the front shows through bare paper.
#let medallion(emblem, card) = circle(
  width: 0.58 * card.width,
  fill: if save-ink { white } else { rgb("#fffaf0") },
  stroke: if save-ink { outline },
  place(center + horizon, image(bytes(emblem), width: 0.5 * card.width, height: 0.5 * card.width)),
)

#let draw(data) = reverse(data.flip, data.offset, {
  let card = size(data.card)
  let columns = data.corners.map(array.first).dedup().len()
  for corners in data.corners.chunks(columns) { ground(data.tile, card, corners) }
  for corner in data.corners { at(corner, block(..card, place(center + horizon, medallion(data.emblem, card)))) }
})
