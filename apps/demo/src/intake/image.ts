import type { Pattern } from 'lifeboard'
import { createPattern } from 'lifeboard/life'
import { spell } from '../words'

/** A larger image is scaled down to about this many cells. */
const MAX_PIXELS = 2 ** 20

/** An image as cells, a pixel each and dark for alive. Any other file gives null. */
export async function readImage(file: File): Promise<Pattern | null> {
  const image = new Image()
  image.src = URL.createObjectURL(file)
  try {
    await image.decode()
    return cellsOf(image)
  } catch (error) {
    if ((error as Error).name === 'EncodingError') return null
    throw error
  } finally {
    URL.revokeObjectURL(image.src)
  }
}

function cellsOf(image: HTMLImageElement): Pattern {
  const scale = Math.min(1, Math.sqrt(MAX_PIXELS / (image.width * image.height)))
  const [width, height] = [image.width, image.height].map((side) =>
    Math.max(1, Math.floor(side * scale)),
  )
  const context = new OffscreenCanvas(width, height).getContext(
    '2d',
  ) as OffscreenCanvasRenderingContext2D
  // A privacy mode may answer with noise, or with white, which a blank canvas gives away.
  if (context.getImageData(0, 0, width, height).data.some((byte, at) => at % 4 === 3 && byte > 127))
    throw new Error(
      'This browser keeps pages from reading images. Allow canvas data, and try again.',
    )
  // What is transparent is dead.
  context.fillStyle = 'white'
  context.fillRect(0, 0, width, height)
  context.drawImage(image, 0, 0, width, height)
  const { data } = context.getImageData(0, 0, width, height)
  const isDark = (at: number): boolean =>
    0.3 * data[at] + 0.59 * data[at + 1] + 0.11 * data[at + 2] < 128
  const rows = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => isDark(4 * (y * width + x))),
  )
  const pattern = createPattern({ rows })
  if (pattern.population === 0)
    throw new Error('The image has no dark pixels, or is damaged, so it gives no live cells.')
  const size = scale < 1 ? `The image was scaled down to ${spell(width)}×${spell(height)}. ` : ''
  const message = `${size}Each dark pixel is read as a live cell.`
  return { ...pattern, codedWarnings: [{ code: 'guessed', message }] }
}
