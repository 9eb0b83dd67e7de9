import { waitFor } from 'storybook/test'

/** Out of 255. Grid lines and the margin round a finite board stay well below it. */
const CELL_CONTRAST = 80

function showsCells(canvas: HTMLCanvasElement): boolean {
  const { width, height } = canvas
  const copy = new OffscreenCanvas(width, height).getContext('2d')
  copy?.drawImage(canvas, 0, 0)
  const pixels = copy?.getImageData(0, 0, width, height).data ?? []
  return pixels.some((channel, index) => Math.abs(channel - pixels[index % 4]) > CELL_CONTRAST)
}

/** Fails unless every canvas comes to show live cells. A story with none needs boxes or an SVG. */
export function expectCellsOnShow(story: HTMLElement): Promise<void> {
  return waitFor(
    () => {
      const canvases = [...story.querySelectorAll('canvas')]
      const drawn =
        canvases.length > 0
          ? canvases.every(showsCells)
          : story.querySelector('[role=grid] :checked, svg path[d^=M]')
      if (!drawn) throw new Error('The story shows no live cells.')
    },
    { timeout: 15_000 },
  )
}
