export interface Notice {
  text: string;
  tone: 'bad' | 'good';
}

declare global {
  interface WindowEventMap {
    notice: CustomEvent<Notice>;
  }
}

/** Shows a line in the page's `<notice-toast>`. */
export function notify(text: string, tone: Notice['tone'] = 'bad'): void {
  window.dispatchEvent(new CustomEvent('notice', { detail: { text, tone } }));
}
