import type { Preview, StoryContext } from '@storybook/react-vite'
import 'lifeboard/styles.css'
import type { ReactElement } from 'react'
import { snippetOf } from '../packages/react/stories/code/snippetOf'
import { inTestsOnly } from '../packages/react/stories/inTestsOnly'
import { Framed, WithStartingValues } from './decorators'
import { DocsPage, ThemedDocs } from './docs'
import { expectCellsOnShow } from './expectCellsOnShow'
import './preview.css'

/** A recipe shows its own file. Any other story's code is written from what it renders. */
const codeOf = (_: string, context: StoryContext): string =>
  context.parameters.docs.source.code ??
  snippetOf(context.originalStoryFn(context.args, context) as ReactElement)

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
  decorators: [Framed, WithStartingValues],
  afterEach: inTestsOnly(async ({ canvasElement, parameters }: StoryContext) => {
    if (!parameters.empty) await expectCellsOnShow(canvasElement)
  }),
  parameters: {
    a11y: { test: 'error' },
    docs: {
      container: ThemedDocs,
      page: DocsPage,
      codePanel: true,
      source: { type: 'dynamic', language: 'tsx', excludeDecorators: true, transform: codeOf },
    },
    options: {
      storySort: {
        order: [
          'LifePlayer',
          'LifeBoard',
          'The rules',
          'Patterns',
          [
            'Normal',
            'Stable',
            'Periodic',
            'Methuselah',
            'Glider',
            'Puffer',
            'Fuse',
            'Other',
            'Landmarks',
          ],
          'Other rules',
          'Controls',
          'Colours',
          'Recipes',
          'Reference',
        ],
      },
    },
  },
} satisfies Preview
