import { WINDOW, type Point, type Tab } from './tab.ts'

/** The WebDriver commands in use, by their names in Marionette, with their paths over HTTP. */
export const PATHS = {
  Navigate: 'url',
  Refresh: 'refresh',
  SwitchToFrame: 'frame',
  ExecuteScript: 'execute/sync',
  PerformActions: 'actions',
  SetWindowRect: 'window/rect',
}

export type Send = (command: keyof typeof PATHS, parameters: object) => Promise<unknown>

const CONTROL = '\uE009'
const moveTo = ([x, y]: Point): object => ({
  type: 'pointerMove',
  duration: 0,
  x: Math.round(x),
  y: Math.round(y),
})

/** A tab in any browser that takes WebDriver's commands. Playwright drives only its own builds. */
export async function webDriverTab(send: Send, close: Tab['close']): Promise<Tab> {
  const perform = (type: string, actions: object[]): Promise<unknown> =>
    send('PerformActions', { actions: [{ type, id: type, actions }] })
  await send('SetWindowRect', WINDOW)
  return {
    goto: (url) => send('Navigate', { url }),
    reload: () => send('Refresh', {}),
    enterFrame: () => send('SwitchToFrame', { id: 0 }),
    evaluate: (run, ...args) =>
      send('ExecuteScript', { script: `return (${run})(...arguments)`, args }) as Promise<never>,
    drag: (from, to) =>
      perform('pointer', [
        moveTo(from),
        { type: 'pointerDown', button: 0 },
        moveTo(to),
        { type: 'pointerUp', button: 0 },
      ]),
    control: (letter) =>
      perform('key', [
        ...[CONTROL, letter].map((value) => ({ type: 'keyDown', value })),
        ...[letter, CONTROL].map((value) => ({ type: 'keyUp', value })),
      ]),
    close,
  }
}
