target_sources(analysis PRIVATE
    job/jobjson.cpp
    job/ranks.cpp
)
