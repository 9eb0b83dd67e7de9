import type { StoryObj } from '@storybook/react-vite'
import type { ComponentType } from 'react'

const modules = import.meta.glob<Record<string, ComponentType>>(
  ['./[A-Z]*.tsx', '!./*.stories.tsx'],
  { eager: true },
)
const sources = import.meta.glob<string>(['./[A-Z]*', '!./*.stories.tsx'], {
  eager: true,
  query: '?raw',
  import: 'default',
})

/** Renders the recipe in the file of that name, and shows that very file, with its stylesheet. */
export function recipeStory(name: string): StoryObj {
  const Recipe = modules[`./${name}.tsx`][name]
  const css = sources[`./${name}.css`]
  const code = sources[`./${name}.tsx`] + (css ? `\n/* ${name}.css */\n\n${css}` : '')
  return {
    render: () => <Recipe />,
    parameters: {
      controls: { disable: true },
      docs: { source: { code, language: 'tsx' }, canvas: { sourceState: 'shown' } },
    },
  }
}
