import { memo, type ReactNode } from 'react';
import ReactMarkdown, { type Components } from 'react-markdown';
import remarkGfm from 'remark-gfm';

export function Link({ href, children }: { href?: string; children?: ReactNode }): ReactNode {
  if (!/^(https?:\/\/|mailto:)/i.test(href ?? '')) return <span>{children}</span>;
  return (
    <a href={href} title={href} target="_blank" rel="noreferrer noopener">
      {children}
    </a>
  );
}

const components: Components = {
  a: Link,
  // Loading a remote image would hand its URL, and whatever a model put in it, to a stranger.
  img: ({ src = '', alt }) =>
    src.startsWith('data:image/') ? <img src={src} alt={alt} /> : <Link href={src}>Image: {alt || src}</Link>,
  table: ({ children }) => <table className="table table-sm">{children}</table>,
};

export const Markdown = memo(({ text }: { text: string }) => (
  <div className="markdown">
    <ReactMarkdown remarkPlugins={[remarkGfm]} components={components} urlTransform={(url) => url}>
      {text}
    </ReactMarkdown>
  </div>
));
