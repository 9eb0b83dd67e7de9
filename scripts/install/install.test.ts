import { mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import workspace from '../../package.json' with { type: 'json' }
import { launchChromium } from '../chromium.ts'
import { packages, root } from '../packages.ts'
import { COMMANDS, installApp, run, serve, serveFolder, temporaryFolder, tool } from './apps.ts'

const { typescript, vite, react: react19 } = workspace.devDependencies
const REACT = {
  18: {
    react: '18.2.0',
    'react-dom': '18.2.0',
    '@types/react': '18.3.12',
    '@types/react-dom': '18.3.1',
  },
  19: {
    react: react19,
    'react-dom': react19,
    '@types/react': '19.3.4',
    '@types/react-dom': '19.3.0',
  },
}
const NEXT = { next: '16.5.3', '@types/node': '20.19.43' }
const TAILWIND = {
  tailwind3: 'npm:tailwindcss@3.4.19',
  tailwindcss: '4.3.5',
  '@tailwindcss/vite': '4.3.5',
}
const JEST = {
  jest: '30.5.2',
  'jest-environment-jsdom': '30.5.2',
  '@babel/preset-env': '7.29.20',
  '@babel/preset-react': '7.29.17',
  '@testing-library/dom': workspace.devDependencies['@testing-library/dom'],
  '@testing-library/react': workspace.devDependencies['@testing-library/react'],
}

const tarballs = temporaryFolder()
afterAll(() => rmSync(tarballs, { recursive: true }))

async function pack(manager, { folder }) {
  const destination = mkdtempSync(join(tarballs, manager))
  await run(folder, [...COMMANDS[manager], 'pack', '--pack-destination', destination])
  return `file:${join(destination, readdirSync(destination)[0])}`
}

const sources = { 'the git URL': `git+${pathToFileURL(root)}` }
beforeAll(async () => {
  sources["npm's tarball"] = await pack('npm', packages.react)
  sources["pnpm's tarball"] = await pack('pnpm', packages.react)
})

/** Each app has two boards, and the second one needs the worker. */
async function expectBoardsToRun(url, heading) {
  const browser = await launchChromium()
  onTestFinished(() => browser.close())
  const page = await browser.newPage()
  page.setDefaultTimeout(120_000)
  const complaints = []
  page.on('pageerror', (error) => complaints.push(error.message))
  page.on('console', (message) => {
    if (['warning', 'error'].includes(message.type())) complaints.push(message.text())
  })
  await page.goto(url)
  await page.getByRole('heading', { name: heading }).waitFor()

  const canvases = page.getByRole('application').locator('canvas')
  expect(await canvases.count()).toBe(2)
  for (const canvas of await canvases.all()) {
    const pictures = new Set()
    const look = async () => pictures.add(await canvas.evaluate((each) => each.toDataURL())).size
    // A canvas that merely appears goes through fewer: blank, sized, and drawn once.
    await expect.poll(look, { timeout: 60_000, interval: 70 }).toBeGreaterThan(5)
  }
  // A worker that failed to start would be gone by now, and the board back on the main thread.
  expect(page.workers()).toHaveLength(1)
  expect(complaints).toEqual([])
  await browser.close()
}

/** What each app's search says. */
const HAUL = '200 soups left 1236 of xs4_33'

async function expectSearchToEnd(url) {
  const browser = await launchChromium()
  onTestFinished(() => browser.close())
  const page = await browser.newPage()
  await page.goto(url)
  await page.getByText(HAUL).waitFor({ timeout: 120_000 })
  await expect.poll(() => page.workers(), { timeout: 15_000 }).toEqual([])
  await browser.close()
}

test.each([
  ["npm's tarball", 'npm', 19],
  ["pnpm's tarball", 'pnpm', 18],
  ['the git URL', 'npm', 19],
])('%s installs with %s, and runs in Vite on React %i', async (source, manager, react) => {
  const lifeboard = sources[source]
  const dependencies = { lifeboard, typescript, vite, ...REACT[react] }
  const app = await installApp('vite', manager, dependencies)
  await run(app, [tool(app, 'tsc')])
  await run(app, [tool(app, 'vite'), 'build'])
  for (const mode of ['preview', 'dev']) {
    const url = await serve(app, ['vite', mode, '--host', '127.0.0.1', '--port', '0'])
    await expectBoardsToRun(url, `React ${react}.`)
    await expectSearchToEnd(`${url}/search.html`)
  }
})

test('a Next.js server component renders a board, and uses the catalogue and the engine', async () => {
  const lifeboard = sources["npm's tarball"]
  const app = await installApp('next', 'npm', { lifeboard, typescript, ...NEXT, ...REACT[19] })
  await run(app, [tool(app, 'next'), 'build'])
  // Only development mode warns of every hydration mismatch.
  for (const mode of ['start', 'dev']) {
    const url = await serve(app, ['next', mode, '--hostname', '127.0.0.1', '--port', '0'])
    const html = await (await fetch(url)).text()
    expect(html).toMatch(/<svg[^>]*><path[^>]* d="M[^"]{40,}"/)
    expect(html).toContain('<title>Thumbnail</title><path')
    // A browser has to fetch the code for these two, which the server has at hand.
    expect(html).toMatch(/ d="M\d+ \d+h7v1h-7z"/)
    expect(html).toMatch(/<path fill="#\w+" d="M1 1h1v1h-1z"/)
    await expectBoardsToRun(url, 'Pentadecathlon, period 15')
    await expectSearchToEnd(`${url}/search`)
  }
})

test.each(['npm', 'pnpm'])("the engine's tarball from %s runs alone in Node", async (manager) => {
  const engine = await pack(manager, packages.engine)
  const app = await installApp('node', manager, { '@lifeboard/engine': engine, typescript })
  await run(app, [tool(app, 'tsc')])
  expect(await run(app, ['node', 'main.js'])).toBe('633 cells\n')
})

test('a search runs in plain Node, which then exits by itself', async () => {
  const lifeboard = sources["npm's tarball"]
  const app = await installApp('search', 'npm', { lifeboard, typescript })
  await run(app, [tool(app, 'tsc')])
  const output = `${HAUL}\nStopped\n`
  expect(await run(app, ['node', 'main.js'])).toBe(output)
  // A worker that inherited this flag would not start.
  expect(await run(app, ['node', '--input-type=module', '-e', "import './main.js'"])).toBe(output)
})

const WHITE = 'rgb(255, 255, 255)'
const BOXED = { borderTopWidth: '1px', borderRadius: '8px', paddingLeft: '10px', fontSize: '14px' }
/** The controls keep their own styles but where they have a class, and bare text is as white as the page's. */
const STYLES = {
  '#plain': { ...BOXED, backgroundColor: WHITE, color: 'rgb(0, 0, 0)' },
  '#field select': BOXED,
  '#legend .life-swatch': { borderTopWidth: '1px' },
  '#classed': {
    borderTopWidth: '0px',
    borderRadius: '0px',
    paddingLeft: '30px',
    fontSize: '20px',
    backgroundColor: 'rgb(1, 2, 3)',
    color: WHITE,
  },
  '#toolbar': { gap: '20px', paddingTop: '8px' },
  '#player': { borderTopWidth: '1px', borderRadius: '0px' },
  '#player .life-readout b': { color: 'color(srgb 0 0 0)' },
  '#readout b': { color: 'color(srgb 1 1 1)', fontWeight: '600' },
  '#field label': { color: 'color(srgb 1 1 1)' },
  'life-player .life-player': { borderTopWidth: '1px' },
}

test("Tailwind's classes win and its preflight does not, whichever stylesheet is first", async () => {
  const lifeboard = sources["npm's tarball"]
  const app = await installApp('tailwind', 'npm', { lifeboard, vite, ...TAILWIND, ...REACT[19] })
  const browser = await launchChromium()
  onTestFinished(() => browser.close())
  for (const mode of ['3-first', '3-last', '4-first', '4-last']) {
    await run(app, [tool(app, 'vite'), 'build', '--mode', mode, '--outDir', mode])
    const page = await browser.newPage()
    await page.goto(await serveFolder(join(app, mode)))
    for (const [selector, style] of Object.entries(STYLES)) {
      const found = await page
        .locator(selector)
        .first()
        .evaluate((each) => ({ ...getComputedStyle(each) }))
      expect.soft(found, `${selector}, with Tailwind ${mode}`).toMatchObject(style)
    }
  }
})

test('the tests of an app pass under Jest, with no polyfill', async () => {
  const lifeboard = sources["npm's tarball"]
  const app = await installApp('jest', 'npm', { lifeboard, ...JEST, ...REACT[19] })
  const report = await run(app, [tool(app, 'jest'), '--json', '--testTimeout=120000'])
  expect(JSON.parse(report)).toMatchObject({ success: true, numPassedTests: 4 })
})

test('a plain page runs its players from one script tag', async () => {
  const app = await installApp('plain', 'npm', { lifeboard: sources["npm's tarball"] })
  await expectBoardsToRun(await serveFolder(app), 'A plain page')
})
