// The mark of a set on each back, to sort cards without turning them over.

#import "card.typ": scaled
#import "marks.typ": mark
#import "reverse.typ": reverse
#import "theme.typ": at, outline, size

#let draw(data) = reverse(data.flip, data.offset, {
  let plaque(number) = block(fill: white, stroke: outline, radius: 5mm, inset: (x: 3.5mm, y: 2.2mm), mark(number, 5mm))
  for (corner, number) in data.corners.zip(data.numbers) {
    at(corner, scaled(size(data.card), place(center + horizon, dy: 27mm, plaque(number))))
  }
})
