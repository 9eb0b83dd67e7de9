import { parsePattern, patternToSvg } from '@lifeboard/engine'
import { act, render, waitFor } from '@testing-library/react'
import { hydrateRoot } from 'react-dom/client'
import { expect, test, vi } from 'vitest'
import { renderOnServer } from '../../test/server'
import * as load from '../load'
import { PatternPreview } from './PatternPreview'

const WIRE = 'x = 4, y = 3, rule = WireWorld\n.2C$B2.C$.AC!'
const fills = (html: string) => html.match(/fill="#\w+"/g)

function preview(pattern) {
  const { container, rerender } = render(<PatternPreview pattern={pattern} />)
  return { svg: container.querySelector('svg')!, rerender }
}

test.each([WIRE, parsePattern(WIRE), 'x = 2, y = 1, rule = B3/S23:T0,4\n2o!'])(
  'a further family is drawn as patternToSvg draws it, once it has been fetched',
  async (pattern) => {
    const { svg } = preview(pattern)
    await waitFor(() => expect(svg.querySelector('path')).not.toBeNull())
    expect(svg).not.toHaveAttribute('data-state')
    expect(fills(svg.innerHTML)).toEqual(fills(patternToSvg(pattern)))
  },
)

test("a script's first pastes are in the picture, in a browser as on a server", async () => {
  const post = '#C [[ PASTE 3o! 2 0 ]]\nx = 1, y = 1\no!'
  const { svg } = preview(post)
  await waitFor(() => expect(svg.innerHTML).toContain('M3 1h3'))
  expect(renderOnServer(<PatternPreview pattern={post} />)).toContain('M3 1h3')
})

test('a rule that no family knows is an error, and only then', async () => {
  const { svg } = preview('x = 1, y = 1, rule = Nonsense\no!')
  expect(svg).toHaveAttribute('data-state', 'loading')
  await waitFor(() => expect(svg).toHaveAttribute('data-state', 'error'))
  expect(svg).toHaveAccessibleName(/"Nonsense" is unknown/)
})

test('a picture that has been replaced does not come back while the next one is read', async () => {
  const { svg, rerender } = preview(`#N Old\n${WIRE}`)
  await waitFor(() => expect(svg).toHaveAccessibleName('Old'))
  rerender(<PatternPreview pattern="3o!" />)
  rerender(<PatternPreview pattern={`#N New\n${WIRE}`} />)
  expect(svg).not.toHaveAttribute('aria-label')
  await waitFor(() => expect(svg).toHaveAccessibleName('New'))
})

test('a failed download is named, and leaves Life to be drawn', async () => {
  vi.spyOn(load, 'loadFormats').mockRejectedValueOnce(new Error('No connection.'))
  const { svg, rerender } = preview(WIRE)
  await waitFor(() => expect(svg).toHaveAccessibleName(/No connection/))
  rerender(<PatternPreview pattern="3o!" />)
  expect(svg).not.toHaveAttribute('data-state')
})

test.each([WIRE, 'xs4_33'])(
  "keeps the server's picture while it fetches the code for %j",
  async (pattern) => {
    const [element, onRecoverableError] = [<PatternPreview pattern={pattern} />, vi.fn()]
    const container = document.createElement('div')
    container.innerHTML = renderOnServer(element)
    const svg = container.querySelector('svg')!
    const served = svg.innerHTML
    expect(served).toContain('<path')
    let root
    act(() => void (root = hydrateRoot(container, element, { onRecoverableError })))
    const first = svg.firstChild
    expect(svg.innerHTML).toBe(served)
    await waitFor(() => expect(svg.firstChild).not.toBe(first))
    expect([svg.innerHTML, onRecoverableError.mock.calls]).toEqual([served, []])
    act(() => root.unmount())
  },
)
