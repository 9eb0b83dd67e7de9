import type { ReactElement, ReactNode } from 'react'
import 'lifeboard/styles.css'

export const metadata = { title: 'Lifeboard in Next.js', icons: 'data:,' }

export default function Layout({ children }: { children: ReactNode }): ReactElement {
  return (
    <html lang="en">
      <body>{children}</body>
    </html>
  )
}
