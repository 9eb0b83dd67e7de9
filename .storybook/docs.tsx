import {
  Description,
  DocsContainer,
  Stories,
  Title,
  type DocsContainerProps,
} from '@storybook/addon-docs/blocks'
import { useEffect, useState, type PropsWithChildren, type ReactElement } from 'react'
import { GLOBALS_UPDATED } from 'storybook/internal/core-events'
import { themes } from 'storybook/theming'

type Scheme = 'light' | 'dark'

/** A chapter: the comment on its file's default export, and then each story once. */
export const DocsPage = (): ReactElement => (
  <>
    <Title />
    <Description />
    <Stories title={<></>} />
  </>
)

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
