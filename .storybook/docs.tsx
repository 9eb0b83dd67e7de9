import {
  Description,
  DocsContainer,
  Stories,
  Title,
  useOf,
  type DocsContainerProps,
} from '@storybook/addon-docs/blocks'
import { catalog, categories } from 'lifeboard/catalog'
import { useEffect, useState, type PropsWithChildren, type ReactElement } from 'react'
import { GLOBALS_UPDATED } from 'storybook/internal/core-events'
import { themes } from 'storybook/theming'
import { Comparison } from '../packages/react/stories/patterns/Comparison'

type Scheme = 'light' | 'dark'

/** The patterns of each category, by the title of its chapter. */
const PATTERNS = new Map(
  categories.map(({ id, name }) => [
    `Patterns/${name}`,
    catalog.filter(({ category }) => category === id),
  ]),
)

/** A chapter: the comment on its file's default export, a category's table, and then each story once. */
export function DocsPage(): ReactElement {
  const { title } = useOf('meta', ['meta']).preparedMeta
  const entries = PATTERNS.get(title)
  return (
    <>
      <Title />
      <Description />
      {entries && <Comparison key={title} entries={entries} />}
      <Stories title={<></>} />
    </>
  )
}

/** Has the text around the stories follow the toolbar's light or dark too. */
export function ThemedDocs(props: PropsWithChildren<DocsContainerProps>): ReactElement {
  const { context } = props
  const [scheme, setScheme] = useState<Scheme>(
    () => context.channel.last(GLOBALS_UPDATED)[0].globals.scheme,
  )
  useEffect(() => {
    const follow = ({ globals }: { globals: { scheme: Scheme } }): void => setScheme(globals.scheme)
    context.channel.on(GLOBALS_UPDATED, follow)
    return () => context.channel.off(GLOBALS_UPDATED, follow)
  }, [context])
  return (
    <div style={{ colorScheme: scheme }}>
      <DocsContainer {...props} theme={themes[scheme]} />
    </div>
  )
}
