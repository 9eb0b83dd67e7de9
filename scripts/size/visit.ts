import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { basename, join, relative } from 'node:path'
import { gzipSync } from 'node:zlib'
import type { Browser, Page } from 'playwright'
import { build, preview, type InlineConfig, type Rolldown } from 'vite'
import { packages, root } from '../packages.ts'

/** A file that a page fetched. */
export interface Fetched {
  name: string
  text: string
  gzipped: number
  /** The library's modules in it, as paths within `dist`. */
  modules: string[]
}

export interface Visit {
  page: Page
  /** Waits for the network to fall quiet, and gives all that has been fetched so far. */
  fetched(): Promise<Fetched[]>
  close(): Promise<void>
}

const { dist } = packages.react
const folder = join(root, 'node_modules/.cache/size')
const QUIET_MS = 500

/** Time passes only between frames, so no slice of work runs out, and a busy machine starts no worker. */
const FAST_MACHINE = `{
  let time = performance.now()
  const tick = (now) => ((time = now), requestAnimationFrame(tick))
  requestAnimationFrame(tick)
  performance.now = () => time
}`

const config: InlineConfig = {
  root: folder,
  configFile: false,
  logLevel: 'error',
  preview: { host: '127.0.0.1', port: 0, open: false },
}
const HEAD = '<!doctype html><link rel="icon" href="data:,">'

/** Opens a page that has no bundler, and the built custom elements. */
export function visitPlainPage(browser: Browser, html: string): Promise<Visit> {
  rmSync(folder, { recursive: true, force: true })
  for (const name of ['element', 'element.js'])
    cpSync(join(dist, name), join(folder, 'dist', name), { recursive: true })
  const script = '<script type="module" src="element.js"></script>'
  writeFileSync(join(folder, 'dist/index.html'), HEAD + script + html)
  return open(browser, [])
}

/** Builds an app from the built package, and opens it. Its whole content is one element, which may use `life`. */
export async function visit(browser: Browser, jsx: string): Promise<Visit> {
  const components = [...new Set(jsx.match(/(?<=<)[A-Z]\w+/g))]
  rmSync(folder, { recursive: true, force: true })
  mkdirSync(folder, { recursive: true })
  writeFileSync(
    join(folder, 'index.html'),
    `${HEAD}<div id="app"></div><script type="module" src="/app.jsx"></script>`,
  )
  writeFileSync(
    join(folder, 'app.jsx'),
    `import { createRoot } from 'react-dom/client'
    import { ${components.join()} } from ${JSON.stringify(join(dist, 'index.js'))}
    import * as life from ${JSON.stringify(join(dist, 'life.js'))}
    createRoot(document.getElementById('app')).render(${jsx})`,
  )
  const { output } = (await build(config)) as Rolldown.RolldownOutput
  const chunks = output.filter((file) => file.type === 'chunk')
  return open(browser, chunks)
}

async function open(browser: Browser, chunks: Rolldown.OutputChunk[]): Promise<Visit> {
  const server = await preview(config)
  const page = await browser.newPage({ viewport: { width: 640, height: 480 } })
  await page.addInitScript(FAST_MACHINE)

  const files: Promise<Fetched>[] = []
  page.on('request', (request) => {
    const name = basename(new URL(request.url()).pathname) || 'index.html'
    const chunk = chunks.find(({ fileName }) => basename(fileName) === name)
    if (!request.url().startsWith('http')) return
    const modules = (chunk?.moduleIds ?? []).map((id) => relative(dist, id).replaceAll('\\', '/'))
    const read = async (): Promise<Fetched> => {
      const text = await (await fetch(request.url())).text()
      return { name, text, gzipped: gzipSync(text, { level: 9 }).length, modules }
    }
    files.push(read())
  })
  await page.goto(server.resolvedUrls?.local[0] ?? '')
  return {
    page,
    async fetched() {
      for (let count = -1; count < files.length;) {
        count = files.length
        await page.waitForTimeout(QUIET_MS)
      }
      return Promise.all(files)
    },
    async close() {
      await page.close()
      await server.close()
    },
  }
}
