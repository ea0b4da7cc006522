import { html } from 'hono/html';

/**
 * A page for OBS to load from disk. OBS never retries an address that was down when it loaded, so this waits until the
 * show's icon loads, and then goes there.
 */
export function overlayFile(url: string): string {
  return String(html`<!doctype html>
<meta charset="utf-8">
<title>Playproof overlay</title>
<body data-url="${url}">
<script>
  const { url } = document.body.dataset;
  function look() {
    const icon = new Image();
    icon.onload = () => location.replace(url);
    icon.onerror = () => setTimeout(look, 1000);
    icon.src = url + '/favicon.svg';
  }
  look();
</script>
`);
}
