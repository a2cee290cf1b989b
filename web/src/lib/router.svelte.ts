type Page =
  | { is: 'home' }
  | { is: 'new'; game: string; friends: boolean }
  | { is: 'table'; id: string }
  | { is: 'replay'; id?: string }
  | { is: 'workshop' }
  | { is: 'lost' };

function currentPage(): Page {
  const [section, name, part] = location.pathname.split('/').filter(Boolean);
  if (section === undefined) return { is: 'home' };
  if (section === 'new' && name) return { is: 'new', game: name, friends: location.search === '?friends' };
  if (section === 'workshop') return { is: 'workshop' };
  if (section === 'replay') return { is: 'replay' };
  if (section === 't' && part === 'replay') return { is: 'replay', id: name };
  if (section === 't' && name) return { is: 'table', id: name };
  return { is: 'lost' };
}

class Route {
  page = $state.raw(currentPage());

  read(): void {
    this.page = currentPage();
  }

  go(path: string): void {
    history.pushState(null, '', path);
    scrollTo(0, 0);
    this.read();
  }
}

export const route = new Route();

/** Follows a plain click on a link within the app without loading the page again. */
export function followLink(event: MouseEvent): void {
  const link = event.target instanceof Element ? event.target.closest('a') : null;
  const plain = event.button === 0 && !event.metaKey && !event.ctrlKey && !event.shiftKey;
  if (link && plain && link.origin === location.origin && !link.hasAttribute('download')) {
    event.preventDefault();
    route.go(link.pathname + link.search);
  }
}
