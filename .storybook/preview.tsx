import type { Preview } from '@storybook/react-vite'
import 'lifeboard/styles.css'
import { DocsPage, ThemedDocs } from './docs'
import { expectCellsOnShow } from './expectCellsOnShow'
import './preview.css'

export default {
  tags: ['autodocs'],
  globalTypes: {
    scheme: {
      description: "The page's color-scheme, which the board follows",
      toolbar: {
        dynamicTitle: true,
        items: [
          { value: 'light', title: 'Light', icon: 'sun' },
          { value: 'dark', title: 'Dark', icon: 'moon' },
        ],
      },
    },
  },
  initialGlobals: { scheme: 'light' },
  beforeEach({ globals }) {
    document.documentElement.style.colorScheme = globals.scheme
  },
  decorators: (Story) => (
    <div className="story">
      <Story />
    </div>
  ),
  async afterEach({ canvasElement, viewMode, parameters }) {
    if (viewMode === 'story' && !parameters.empty) await expectCellsOnShow(canvasElement)
  },
  parameters: {
    a11y: { test: 'error' },
    docs: {
      container: ThemedDocs,
      page: DocsPage,
      codePanel: true,
      source: { excludeDecorators: true },
    },
    options: {
      storySort: {
        order: [
          'LifeBoard',
          'The rules',
          'Patterns',
          ['Normal', 'Stable', 'Periodic', 'Methuselah', 'Glider', 'Puffer', 'Fuse', 'Other'],
          'Controls',
          'Colours',
          'Recipes',
        ],
      },
    },
  },
} satisfies Preview
