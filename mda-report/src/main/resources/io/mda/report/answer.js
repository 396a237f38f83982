// Sorts an answer's table by a click on a header, and filters it by text. The page is complete without this.
for (const table of document.querySelectorAll('.table table')) {
  const body = table.tBodies[0];
  const rows = [...body.rows];
  const label = document.createElement('label');
  const filter = document.createElement('input');
  filter.type = 'search';
  label.className = 'filter';
  label.append('Show only rows with', filter);
  table.parentElement.before(label);
  filter.addEventListener('input', () => {
    const sought = filter.value.trim().toLowerCase();
    for (const row of rows) {
      row.hidden = !row.textContent.toLowerCase().includes(sought);
    }
  });

  const headers = [...table.tHead.rows[0].cells];
  const words = new Intl.Collator('en', {numeric: true});
  headers.forEach((header, column) => {
    const button = document.createElement('button');
    button.append(...header.childNodes);
    header.append(button);
    button.addEventListener('click', () => {
      const sign = header.getAttribute('aria-sort') === 'ascending' ? -1 : 1;
      headers.forEach(other => other.removeAttribute('aria-sort'));
      header.setAttribute('aria-sort', sign > 0 ? 'ascending' : 'descending');
      const sorted = rows.map(row => ({row, text: row.cells[column].textContent.trim()})).sort((a, b) => {
        if (a.text === '' || b.text === '') {
          return (a.text === '') - (b.text === '');
        }
        const difference = Number(a.text) - Number(b.text);
        return sign * (Number.isNaN(difference) ? words.compare(a.text, b.text) : difference);
      });
      sorted.forEach(entry => body.append(entry.row));
    });
  });
}
