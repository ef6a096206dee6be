FROM python:3.11-slim

COPY . /usr/src/sevenhaven
RUN python -m venv /opt/sevenhaven \
    && /opt/sevenhaven/bin/pip install --no-cache-dir --constraint /usr/src/sevenhaven/constraints.txt /usr/src/sevenhaven \
    && install -d -o 10001 -g 10001 -m 700 /data /var/cache/sevenhaven \
    && useradd --uid 10001 --home-dir /data --no-create-home sevenhaven

ENV PATH=/opt/sevenhaven/bin:$PATH \
    NUMBA_CACHE_DIR=/var/cache/sevenhaven \
    METRICS_PORT=9464
USER 10001:10001
WORKDIR /data

# Compiles the solver and the AI, so that a start need not.
RUN sevenhaven doctor

VOLUME /data
HEALTHCHECK --start-period=2m --timeout=10s \
    CMD ["sh", "-c", "no_proxy=* python -c \"import urllib.request as r; r.urlopen('http://127.0.0.1:$METRICS_PORT/health')\""]
ENTRYPOINT ["sevenhaven"]
