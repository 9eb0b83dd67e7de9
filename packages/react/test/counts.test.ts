import { expect, test } from 'vitest'
import { harness } from './page'

const open = harness()

/** A row of three in the middle of 5×5 cells of 100 pixels. */
const showBlinker = (page, props = {}) =>
  page.evaluate(
    (props) =>
      show(
        { pattern: '3o!', topology: 'bounded', columns: 5, rows: 5 },
        { width: 500 },
        h(life.NeighbourCounts, { id: 'counts', ...props }),
      ),
    props,
  )

/** Each cell's hint, told by its shape alone: 'o' for a ring, and 'x' for a cross. */
const hintsOn = (page) =>
  page.evaluate(() => {
    const context = document.querySelector('#counts').getContext('2d')
    const inked = (x, y) => context.getImageData(x, y, 1, 1).data[3] > 128
    const hint = (x, y) => (inked(x + 11, y + 50) ? 'o' : inked(x + 14, y + 14) ? 'x' : '.')
    return [100, 200, 300].map((y) => [100, 200, 300].map((x) => hint(x, y)).join(''))
  })

test('hints follow steps and a run, with Debug off, and go when cells are too small', async () => {
  const page = await open()
  await showBlinker(page)
  const [across, upright] = [
    ['.o.', 'x.x', '.o.'],
    ['.x.', 'o.o', '.x.'],
  ]
  expect(await hintsOn(page)).toEqual(across)
  await page.evaluate(() => board.step().then(drawn))
  expect(await hintsOn(page)).toEqual(upright)
  await page.evaluate(() => board.play())
  await expect.poll(() => hintsOn(page)).toEqual(across)
  await page.evaluate(() => board.setCamera({ zoom: 10 }))
  await page.locator('#counts').waitFor({ state: 'hidden' })
})

test('without hints, each cell has just its number', async () => {
  const page = await open({
    beforeLoad: () => {
      const { fillText, drawImage } = CanvasRenderingContext2D.prototype
      window.written = []
      Object.assign(CanvasRenderingContext2D.prototype, {
        fillText(text, ...rest) {
          this.canvas.text = text
          fillText.call(this, text, ...rest)
        },
        drawImage(image, x, y, ...rest) {
          if (image.text) (written[y / 100] ??= [])[x / 100] = image.text
          drawImage.call(this, image, x, y, ...rest)
        },
      })
    },
  })
  await showBlinker(page, { hints: false })
  expect(await hintsOn(page)).toEqual(['...', '...', '...'])
  const rows = await page.evaluate(() => written.map((row) => row.join('')))
  expect(rows).toEqual(['00000', '12321', '11211', '12321', '00000'])
})
