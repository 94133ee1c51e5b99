#!/bin/sh
# The wheel, the sdist, an editable install and the git URL each play the manual's game.
. tests/include/expect.sh
. tests/include/manual.sh

unset MAKEFLAGS MAKELEVEL
cd "$SCRATCH"
/usr/bin/python3 -m venv --system-site-packages --without-pip venv
pip() { venv/bin/python -m pip --quiet --disable-pip-version-check "$@"; }
check_install() {
    rm -f games.db
    expect "<$(block text)>" "<$(block python | venv/bin/python)>"
}

pip install --no-index "$BUILD"/sqlite_ttt-*-py3-none-linux_*.whl
check_install
venv/bin/python "$TOP/tests/packages/loading.py"
block python >typed.py
echo 'path: int = sqlite_ttt.loadable_path()' >>typed.py
errors=$(mypy --python-executable venv/bin/python typed.py || true)
expect 'expression has type "str", variable has type "int"' "$errors"
expect 'Found 1 error' "$errors"
pip uninstall --yes sqlite-ttt

# A repository made from the archive has what is on disk, committed or not.
tar -xzf "$BUILD"/ttt-*.tar.gz && mv ttt-* repository
git -C repository init -q
git -C repository add .
git -C repository -c user.name=test -c user.email=test@localhost commit -qm test
# pip builds in isolation, as it does for a user, but takes its tools from Debian's wheels.
pip install --no-index --find-links /usr/share/python-wheels \
    "git+file://$PWD/repository#subdirectory=ext/python"
mv repository checkout
check_install
pip uninstall --yes sqlite-ttt

pip install --no-index --no-build-isolation --editable checkout/ext/python
check_install
pip uninstall --yes sqlite-ttt

# This makes an sdist, and then the wheel from that sdist alone.
venv/bin/python -m build --no-isolation --outdir dist checkout/ext/python >build.log 2>&1 ||
    { cat build.log && exit 1; }
rm -rf checkout
pip install --no-index --find-links /usr/share/python-wheels dist/*.tar.gz
check_install
