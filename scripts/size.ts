/**
 * Opens small apps in Chromium, lets them run, and adds up all that each fetches, gzipped, less
 * what an empty React app does. It fails if one passes its budget or its ceiling, or fetches a part that it has no use for.
 *
 *     tsx scripts/size.ts [--files]
 */
import type { Page } from 'playwright'
import { chromiumPath, launchChromium } from './chromium.ts'
import { familyWordIn } from './size/familyWords.ts'
import { visit, visitPlainPage, type Fetched } from './size/visit.ts'

const GUN =
  '24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!'

const PARTS = {
  catalogue: /^engine\/catalog\//,
  controls: /^react\/controls\//,
  'rarer formats':
    /^engine\/formats\/(paste|tables|zip|read\/(apgcode|life|macrocell|mcell|gunzip))/,
  'full part': /^react\/board\/full\//,
  backdrop: /^react\/backdrop\//,
  looks: /^react\/render\/looks\//,
  kernels: /^engine\/steppers\/kernel\//,
  HashLife: /^engine\/steppers\/hashlife\//,
  worker: /^react\/runner\/(worker|pool)/,
}
type Part = keyof typeof PARTS

interface App {
  name: string
  jsx: string
  /** Those that it fetches. It may fetch no other. */
  parts: Part[]
  /** Whether it runs a rule beyond Life's family. */
  families?: true
  /** In kB. */
  budget?: number
  /** For a page that has missed its budget: the size past which it may not grow. */
  ceiling?: number
  use(page: Page): Promise<unknown>
}

/** Waits until the canvas has shown so many pictures, one after another. */
const pictures = (count: number) => (page: Page) =>
  page.waitForFunction(
    `(window.seen ??= new Set()).add(document.querySelector('canvas')?.toDataURL()).size >= ${count}`,
    undefined,
    { polling: 100 },
  )
const drawn = (page: Page): Promise<unknown> => page.waitForSelector('canvas')

const APPS: App[] = [
  {
    name: 'A moving <LifeBackdrop>, with text and a look',
    jsx: `<div style={{ position: 'relative', height: 400 }}>
      <LifeBackdrop text="Ada" look={{ shape: 'circle', trail: 8, glow: 0.5 }} />
    </div>`,
    parts: ['backdrop', 'looks'],
    budget: 12,
    use: pictures(20),
  },
  {
    name: 'A <LifeBackdrop> from RLE',
    jsx: `<div style={{ position: 'relative', height: 400 }}><LifeBackdrop pattern="${GUN}" /></div>`,
    parts: ['backdrop', 'looks', 'rarer formats'],
    use: pictures(10),
  },
  { name: 'A still <LifeBoard>', jsx: `<LifeBoard pattern="${GUN}" />`, parts: [], use: drawn },
  {
    name: 'A running glider gun',
    jsx: `<LifeBoard pattern="${GUN}" defaultRunning />`,
    parts: [],
    budget: 42,
    ceiling: 46.5,
    use: pictures(20),
  },
  {
    name: 'A running soup on a torus',
    jsx: '<LifeBoard topology="torus" soup={{ seed: 1 }} defaultRunning />',
    parts: [],
    budget: 42,
    ceiling: 46.5,
    use: pictures(20),
  },
  {
    name: 'A board that is drawn on',
    jsx: `<LifeBoard pattern="${GUN}" />`,
    parts: ['full part', 'kernels'],
    budget: 72,
    ceiling: 82,
    use: (page) => page.click('canvas'),
  },
  {
    name: 'A gun from a Blob',
    jsx: `<LifeBoard pattern={new Blob(["${GUN}"])} defaultRunning />`,
    parts: ['full part', 'kernels', 'worker'],
    use: pictures(10),
  },
  {
    name: 'A <PatternPreview> of clean RLE',
    jsx: `<PatternPreview pattern="${GUN}" />`,
    parts: [],
    budget: 16,
    ceiling: 16.9,
    use: (page) => page.waitForSelector('path'),
  },
  {
    name: 'A <PatternPreview> of an apgcode',
    jsx: '<PatternPreview pattern="xq4_153" />',
    parts: ['rarer formats'],
    use: (page) => page.waitForSelector('path'),
  },
  {
    name: 'A census, with lifeboard/life',
    jsx: `<output>{life.census(life.createUniverse({ pattern: '2o$2o!' }).toPattern())[0].name}</output>`,
    parts: ['rarer formats', 'kernels', 'HashLife'],
    use: (page) => page.getByText('Block').waitFor(),
  },
  {
    name: 'A 256×256 soup, on the kernels',
    jsx: '<LifeBoard columns={256} rows={256} soup={{ seed: 1 }} defaultRunning />',
    parts: ['full part', 'kernels'],
    use: pictures(10),
  },
  {
    name: 'A WireWorld loop',
    jsx: '<LifeBoard rule="WireWorld" pattern={"x = 4, y = 3, rule = WireWorld\\n.2C$B2.C$.AC!"} defaultRunning />',
    parts: ['full part', 'kernels', 'looks', 'worker'],
    families: true,
    use: pictures(6),
  },
  {
    name: 'A 1024×1024 soup, in a worker',
    jsx: '<LifeBoard columns={1024} rows={1024} soup={{ seed: 1 }} defaultRunning />',
    parts: ['full part', 'kernels', 'worker'],
    use: pictures(10),
  },
]

const PLAIN_PAGE = {
  html: `<life-player autoplay speed="60">
    #N Gosper glider gun
    x = 36, y = 9, rule = B3/S23
    ${GUN}
  </life-player>`,
  budget: 90,
  requests: 4,
}

const kB = (files: Fetched[]): number => files.reduce((sum, file) => sum + file.gzipped, 0) / 1000
const holds = (file: Fetched, part: RegExp): boolean => file.modules.some((id) => part.test(id))
const row = (name: string, size: number, note = ''): void =>
  console.log(`${name.padEnd(48)}${size.toFixed(2).padStart(6)} kB${note}`)

function* faultsOf(
  { parts, families, budget = Infinity, ceiling = budget }: App,
  files: Fetched[],
  size: number,
): Generator<string> {
  if (size > ceiling) yield `is past ${ceiling} kB`
  for (const [part, paths] of Object.entries(PARTS)) {
    const fetched = files.some((file) => holds(file, paths))
    if (fetched !== parts.includes(part as Part))
      yield `${fetched ? 'fetches' : 'lacks'} the ${part}`
  }
  // The one worker holds every family.
  const onPage = files.filter((file) => !holds(file, PARTS.worker))
  const word = onPage.map((file) => familyWordIn(file.text)).find(Boolean)
  if (families && !word) yield 'runs a further family, and yet none is seen in its files'
  if (word && !families) yield `fetches a family of rules that it does not run ("${word}")`
}

if (!chromiumPath) {
  console.warn('CHROMIUM WAS NOT FOUND, SO NO SIZE WAS MEASURED. Install it, or set CHROME_BIN.')
  process.exit(process.env.REQUIRE_CHROMIUM ? 1 : 0)
}
const browser = await launchChromium()

async function filesOf({ jsx, use }: Pick<App, 'jsx' | 'use'>): Promise<Fetched[]> {
  const { page, fetched, close } = await visit(browser, jsx)
  await use(page)
  return fetched().finally(close)
}

const react = kB(await filesOf({ jsx: '<hr />', use: (page) => page.waitForSelector('hr') }))
row('React and an empty page, left out below', react)
for (const app of APPS) {
  const files = await filesOf(app)
  const size = kB(files) - react
  row(app.name, size, app.budget ? `, of ${app.budget}${size > app.budget ? ': MISSED' : ''}` : '')
  const worker = files.filter((file) => holds(file, PARTS.worker))
  if (worker.length > 0) row('  of which the worker', kB(worker))
  if (process.argv.includes('--files')) for (const file of files) row(`  ${file.name}`, kB([file]))
  for (const fault of faultsOf(app, files, size)) {
    console.error(`  FAILED: it ${fault}.`)
    process.exitCode = 1
  }
}

const { page, fetched, close } = await visitPlainPage(browser, PLAIN_PAGE.html)
await page.getByText(/Generation \d{3}/).waitFor()
const files = (await fetched().finally(close)).filter(({ name }) => name !== 'index.html')
const { budget, requests } = PLAIN_PAGE
row(
  'A running <life-player>, with all that it needs',
  kB(files),
  `, of ${budget}, in ${files.length} requests, of ${requests}`,
)
if (kB(files) > budget || files.length > requests) {
  console.error('  FAILED: it is past its budget.')
  process.exitCode = 1
}
await browser.close()
