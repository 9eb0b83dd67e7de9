import { expect } from 'vitest'
import type { Point, Tab } from './tab.ts'

/** What a user does and sees, in any browser. */
export class User {
  constructor(readonly tab: Tab) {}

  text = (selector = 'body'): Promise<string | undefined> =>
    this.tab.evaluate((css) => document.querySelector<HTMLElement>(css)?.innerText, selector)

  sees = (words: string): Promise<void> => expect.poll(() => this.text()).toContain(words)

  click = (point: Point): Promise<unknown> => this.tab.drag(point, point)

  /** Waits for an element, whose name or words may be given, and finds its middle. */
  async find(selector: string, name = ''): Promise<Point> {
    const look = (): Promise<Point | undefined> =>
      this.tab.evaluate(
        (css, name) => {
          const element = [...document.querySelectorAll(css)].find(
            (each) => !name || (each.ariaLabel ?? each.textContent).trim() === name,
          )
          element?.scrollIntoView({ block: 'nearest' })
          const box = element?.getBoundingClientRect()
          return box && [box.x + box.width / 2, box.y + box.height / 2]
        },
        selector,
        name,
      )
    await expect.poll(look, { message: `${selector} ${name}` }).toBeTruthy()
    return (await look()) as Point
  }

  press = async (name: string): Promise<unknown> => this.click(await this.find('button', name))

  /** Uses a text field of its own, since a script may not have leave to use the clipboard. */
  async #inField(text: string, letter: string): Promise<string> {
    await this.tab.evaluate((value) => {
      const field = Object.assign(document.createElement('textarea'), { id: 'field', value })
      Object.assign(window, { focused: document.activeElement })
      document.body.appendChild(field).select()
      field.focus()
    }, text)
    await this.tab.control(letter)
    return this.tab.evaluate(() => {
      const field = document.getElementById('field') as HTMLTextAreaElement
      field.remove()
      Reflect.get(window, 'focused').focus()
      return field.value
    })
  }

  copy = (text: string): Promise<string> => this.#inField(text, 'c')
  clipboard = (): Promise<string> => this.#inField('', 'v')

  /** Whether the canvas is dark, at a point of the window. */
  isDark = (point: Point): Promise<boolean> =>
    this.tab.evaluate(([x, y]) => {
      const canvas = document.querySelector('[role=application] canvas') as HTMLCanvasElement
      const box = canvas.getBoundingClientRect()
      const scale = canvas.width / box.width
      const context = canvas.getContext('2d') as CanvasRenderingContext2D
      const { data } = context.getImageData((x - box.x) * scale, (y - box.y) * scale, 1, 1)
      return data[0] < 128 && data[3] > 0
    }, point)
}
